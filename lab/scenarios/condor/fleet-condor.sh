# Of 6 machines, node03 has a setting of its own, node05 starts no jobs and node06 is drained. Two lack culprit.
# shellcheck source=lab/lib/fleet.sh
source "$LAB/lib/fleet.sh"

cluster() {
  nodes 6
}

fault() {
  echo 'MAX_ACCEPTS_PER_CYCLE = 1' | on node03 tee /etc/condor/config.d/99-test.conf
  echo 'START = False' | on node05 tee /etc/condor/config.d/99-closed.conf
  on node05 pkill -HUP -x condor_startd
  on cm condor_drain node06.cluster.example
  await 60 drained
  uninstall node01 node03
}

drained() {
  [[ $(on cm condor_status node06.cluster.example -autoformat State) == Drained ]]
}

queued() {
  [[ -n $(as_user condor_q -autoformat ClusterId) ]]
}

none_queued() {
  ! queued
}

check() {
  interrupt_fleet queued --nodes node05 --via condor
  expect_unchecked 'node05 interrupted'
  ! queued || die "Ctrl-C left a job in the queue"

  # Killed outright, it leaves its folder, and a job that has to remove itself during the next check.
  as_user mkdir killed
  as_user env TMPDIR="/home/$user/killed" culprit check --nodes node05 --via condor --node-timeout 10s &
  await 60 queued
  on login pkill -KILL -x culprit

  check_fleet --nodes 'node[01-07]' --via condor --node-timeout 45s --via-arg 'requirements = Cpus > 0'
  expect_odd 'node03 HTCondor config MAX_ACCEPTS_PER_CYCLE'
  expect_unchecked 'node05 busy node06 drained node07 unknown'
  expect_fleet '.status, .fleet.healthy' 'incomplete node01 node02 node04'
  await 20 none_queued
  as_user rm -r killed
  expect_no_trace login node0{1..4}
  echo "node03 is odd; 3 of 7 unchecked"
}
