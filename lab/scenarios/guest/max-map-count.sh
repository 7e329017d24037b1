# A program needs more mappings than vm.max_map_count allows. The fix and its undo need no restart.
expect=linux.max-map-count

map_shards() {
  as_user python3 -c 'import mmap; maps = [mmap.mmap(-1, 1, mmap.MAP_PRIVATE, 1 + n % 2 * 2) for n in range(3000)]'
}

fault() {
  put /etc/sysctl.d/99-site.conf <<<'vm.max_map_count = 2000'
  as_root systemctl restart systemd-sysctl
  if map_shards; then die "the limit does not hold"; fi
}

check() {
  plan_fix "$expect"
  fix in_effect 0 "$expect" --apply --yes
  map_shards
  # As at the next boot.
  as_root systemctl restart systemd-sysctl
  map_shards

  undo_fix "$expect"
  [[ $(as_root sysctl -n vm.max_map_count) == 2000 ]] || die "the undo left the running value"
  echo "$expect: fixed and undone"
}
