# The Prolog turns a job away from a faulty node only if asked to, and never because culprit itself fails.

cluster() {
  install_hook Prolog
  conf SchedulerParameters=sched_interval=2,batch_sched_delay=0,bf_interval=2,nohold_on_prolog_fail
  site_file /etc/culprit/hooks.conf 644 <<<'PROLOG_OPTIONS=(--only mounts)'
}

fault() {
  fill_scratch
}

# expect_job_runs WHEN
expect_job_runs() {
  submit --nodelist=node01 <<<'echo ran'
  await 90 started_or_turned_away
  expect_node "$1" '(idle|mixed|completing)\|none'
}

started_or_turned_away() {
  job_ran || node_is 'drain.*'
}

job_ran() {
  grep -qsx ran "$state/home/$user/slurm-$job.out"
}

turned_away() {
  [[ $(as_user scontrol show job "$job") == *JobState=PENDING*Restarts=1* ]] && ! job_ran
}

check() {
  local broken draining='PROLOG_OPTIONS=(--drain --only mounts)'
  expect_job_runs "without --drain"
  on node01 grep -q 'fault: node.disk-full' /var/log/slurm/culprit.log || die "the fault was not logged"

  hook_settings "$draining" LIMIT=2
  for broken in "${broken_culprits[@]}"; do
    break_culprit "$broken"
    expect_job_runs "with a culprit that does '$broken'"
  done
  mend_culprit
  hook_settings 'PROLOG_OPTIONS=(--drain --no-such-flag)'
  expect_job_runs "with a wrong option"
  hook_settings 'PROLOG_OPTIONS=(--drain' 'exit 1'
  expect_job_runs "with broken settings"

  hook_settings "$draining"
  submit --nodelist=node01 <<<'echo ran'
  await 90 turned_away
  expect_node "after the Prolog" 'drain(ed|ing)\|culprit: node.disk-full: .*'
  as_user scancel "$job"

  # An operator drains the node while the Prolog runs.
  hook_settings "$draining" 'scontrol update NodeName=node01 State=DRAIN Reason="new fan"'
  on head scontrol update NodeName=node01 State=UNDRAIN
  submit --nodelist=node01 <<<'echo ran'
  await 90 turned_away
  expect_node "after an operator's drain" 'drain(ed|ing)\|new fan'
  as_user scancel "$job"

  empty_scratch
  hook_settings "$draining"
  on head scontrol update NodeName=node01 State=UNDRAIN
  expect_job_runs "on a healthy node"
  echo "only a confirmed fault turned a job away"
}
