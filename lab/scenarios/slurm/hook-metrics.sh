# The metrics name a node's fault, and promtool accepts them and the shipped alerts.

fault() {
  with_full_scratch culprit hook metrics --only mounts,gpu -o "/home/$user/culprit.prom"
}

check() {
  local file=$state/home/$user/culprit.prom
  cp "$file" "$out/fault.prom"
  grep -qxF 'culprit_node_fault{record="node.disk-full"} 1' "$file" || die "the fault is not in the metrics"
  on node01 culprit hook metrics --only mounts,gpu -o "/home/$user/culprit.prom"
  grep -qx 'culprit_node_faults 0' "$file" || die "the fault is still in the metrics"
  [[ $(stat --format=%a "$file") == 644 ]] || die "node_exporter could not read the file"
  on node01 promtool check metrics <"$out/fault.prom"
  on node01 promtool check metrics <"$file"
  write alerts.yml <"$LAB/../hooks/prometheus/culprit-alerts.yml"
  on node01 promtool check rules "/home/$user/alerts.yml"
  echo "the fault comes and goes, and promtool accepts both"
}
