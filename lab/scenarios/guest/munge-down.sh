# munged has stopped, so every Slurm command fails too.
expect=munge.not-running

fault() {
  as_root systemctl stop munge
}

check() {
  for who in node_user root; do
    examine_on_time "$who"
    expect_confirmed "$expect"
    report_has "no other finding" '.findings | length == 1'
  done
  summary
}
