# Jobs inherit slurmd's limit of 1024 open files.
expect=linux.open-files-limit

open_shards() {
  run_job <<<"python3 -c 'shards = [open(\"/etc/hosts\") for _ in range(2000)]; print(\"finished\")'"
}

fault() {
  put /etc/systemd/system/slurmd.service.d/site.conf <<<$'[Service]\nLimitNOFILE=1024'
  as_root systemctl daemon-reload
  conf PropagateResourceLimits=NONE
  open_shards
  expect_printed 'Too many open files'
}

check() {
  examine node_user report "slurm-$job.out"
  expect_confirmed "$expect"

  plan_fix "$expect"
  fix in_effect 0 "$expect" --apply --yes --restart
  open_shards
  expect_printed finished

  undo_fix "$expect" --restart
  open_shards
  expect_printed 'Too many open files'
  echo "$expect: confirmed, fixed and undone"
}
