# One startd serves 1024 static slots.
expect=condor.startd-too-many-slots

cluster() {
  nodes 1
}

slots_are() {
  [[ $(on node01 condor_status -direct node01.cluster.example -autoformat SlotType 2>&1 | uniq -c | xargs) == "$*" ]]
}

# The hosts have no systemd, so the administrator restarts the startd.
restart_startd() {
  as_root condor_restart -daemon startd
  await 300 slots_are "$@"
}

fault() {
  printf '%s\n' 'NUM_CPUS = 1024' 'MEMORY = 1024000' 'use FEATURE : StaticSlots' | put /etc/condor/config.d/99-site.conf
  restart_startd 1024 Static
}

check() {
  examine node_user report
  expect_named "$expect" 1024

  plan_fix "$expect"
  fix written 3 "$expect" --apply --yes
  restart_startd 1 Partitionable
  fix in_effect 0 "$expect" --apply --yes
  examine root fixed
  expect_healthy
  submit <<<$'#!/bin/sh\necho finished'
  await_end
  as_user grep finished job.out

  undo_fix "$expect"
  restart_startd 1024 Static
  echo "$expect: flagged, replaced and undone"
}
