# Of 8 nodes, node03 has another slurm.conf, node06 is drained, node07 is full and node08's slurmd hangs.
# node05 is in a partition of its own, and two nodes lack culprit.
# shellcheck source=lab/lib/fleet.sh
source "$LAB/lib/fleet.sh"

cluster() {
  nodes 8
  sed -i 's/Nodes=ALL/Nodes=node[01-04,06-08]/' "$slurm_conf"
  echo 'PartitionName=spare Nodes=node05 State=UP' >>"$slurm_conf"
}

fault() {
  on node03 sed -i 's/^KillWait=.*/KillWait=90/' /etc/slurm/slurm.conf
  on head scontrol update NodeName=node06 State=DRAIN Reason='new fan'
  submit --nodelist=node07 --exclusive <<<'echo started; sleep 600'
  await_running
  uninstall node01 node03
}

waiting() {
  [[ -n $(as_user squeue --noheader --states=PENDING) ]]
}

check() {
  interrupt_fleet waiting --nodes node07 --via srun
  expect_unchecked 'node07 interrupted'
  [[ $(as_user squeue --noheader --format=%i) == "$job" ]] || die "Ctrl-C left a job in the queue"

  as_user salloc --nodelist='node0[1-2,4]' culprit check "$fleet_probes" --format json --via srun --nodes 'node0[1-2,4]' >"$report"
  expect_fleet .fleet.healthy 'node01 node02 node04'

  on node08 pkill -STOP -x slurmd
  check_fleet --nodes 'node[01-09]' --via srun --node-timeout 30s
  expect_odd 'node03 slurm.conf KillWait'
  expect_unchecked 'node06 drained node07 busy node08 timeout node09 unknown'
  expect_fleet '.status, .fleet.healthy' 'incomplete node01 node02 node04 node05'
  [[ $(as_user squeue --noheader --states=PENDING,RUNNING --format=%i) == "$job" ]] || die "a job is left in the queue"
  expect_no_trace login node0{1..5}
  echo "node03 is odd; 4 of 9 unchecked"
}
