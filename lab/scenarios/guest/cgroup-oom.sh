# Four processes take 100 MiB each, and the kernel holds the job to its 300 MiB.
expect=slurm.cgroup-oom

fault() {
  submit_workers private 100 5 --mem=300M
  await_end
  expect_printed oom-kill
}

check() {
  examine root node
  expect_named "$expect"
  examine root report "slurm-$job.out"
  expect_confirmed "$expect"
  expect_absent slurm.rss-counts-shared
  summary
}
