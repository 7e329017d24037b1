# The user logs out of the node, and logind deletes the shared memory of their running job.
expect=systemd.removeipc

fault() {
  run_across_logout
  expect_printed FileNotFoundError
}

check() {
  culprit log-alone --format json "slurm-$job.out"
  expect_report "$expect"
  report_has "the log alone to leave doubt" '.findings[0].confidence != "confirmed"'
  examine node_user report "slurm-$job.out"
  expect_confirmed "$expect"

  plan_fix "$expect"
  logind=$(as_root pidof systemd-logind)
  fix written 3 "$expect" --apply --yes
  [[ $(as_root pidof systemd-logind) == "$logind" ]] || die "--yes alone restarted logind"
  expect_removeipc yes
  fix in_effect 0 "$expect" --apply --yes --restart
  run_across_logout
  expect_printed finished
  examine root fixed
  expect_healthy

  undo_fix "$expect" --restart
  expect_removeipc yes
  echo "$expect: confirmed, fixed and undone"
}
