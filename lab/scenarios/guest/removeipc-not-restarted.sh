# The administrator set RemoveIPC=no, and ran only daemon-reload.
expect=systemd.removeipc-not-restarted

fault() {
  as_root sed -i 's/^#RemoveIPC=.*/RemoveIPC=no/' /etc/systemd/logind.conf
  as_root systemctl daemon-reload
  run_across_logout
  expect_printed FileNotFoundError
}

check() {
  examine node_user report "slurm-$job.out"
  expect_confirmed "$expect"

  etc_state >"$out/etc-before"
  fix in_effect 0 "$expect" --apply --yes --restart
  expect_etc_unchanged "a fix that needs only a restart"
  run_across_logout
  expect_printed finished
  echo "$expect: confirmed and fixed"
}
