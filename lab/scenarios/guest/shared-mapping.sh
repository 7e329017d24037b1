# Four processes share 100 MiB, and Slurm kills the job on the sum of their RSS. The user submits it again with more
# memory, and on the node culprit measures that run's PSS.
expect=slurm.rss-counts-shared

fault() {
  conf TaskPlugin=task/none JobAcctGatherType=jobacct_gather/linux JobAcctGatherParams=OverMemoryKill
  as_root chown slurm:adm /etc/slurm/slurm.conf
  as_root chmod 664 /etc/slurm/slurm.conf
  submit_workers shared 100 15 --mem=300M
  await_end
  expect_printed 'exceeded memory limit'
  killed=$job
  submit_workers shared 100 900 --mem=800M
  await 300 job_printed loaded
}

check() {
  examine root report "slurm-$killed.out"
  expect_report "$expect"
  expect_named "$expect" "job $job has" 'PSS of'
  as_user scancel "$job"
  await_end

  plan_fix "$expect"
  fix in_effect 0 "$expect" --apply --yes --restart
  submit_workers shared 100 15 --mem=300M
  await_end
  expect_printed finished
  submit_workers private 100 900 --mem=300M
  await_end
  examine root hog "slurm-$job.out"
  expect_confirmed slurm.memory-limit-polled
  expect_absent "$expect"

  undo_fix "$expect" --restart
  [[ $(as_root scontrol show config) != *UsePss* ]] || die "Slurm still has UsePss"
  echo "$expect: found, fixed and undone; a hog is still killed"
}
