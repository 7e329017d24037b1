# The HealthCheckProgram drains only if asked to, and resumes only what it drained and has seen mended.

cluster() {
  install_hook HealthCheckProgram
  conf HealthCheckInterval=2
  # All hosts share one kernel, whose state is not the scenario's.
  site_file /etc/culprit/hooks.conf 644 <<<'HEALTH_OPTIONS=(--only mounts)'
}

fault() {
  fill_scratch
}

check() {
  local broken full='drained\|culprit: node.disk-full: .* /srv is full \(found by mounts\)' draining='HEALTH_OPTIONS=(--drain --only mounts)'
  await_logged 'fault: node.disk-full'
  expect_node "without --drain" 'idle\|none'

  hook_settings "$draining"
  await 90 node_is "$full"
  hook_settings 'HEALTH_OPTIONS=(--drain --only sysctl)'
  await_logged 'not resumed: the mounts probe'
  expect_node "while the probe does not run" "$full"
  hook_settings "$draining"
  empty_scratch
  await 90 node_is 'idle\|none'
  on head sinfo --noheader --nodes=node02 --format=%T | grep -qx idle || die "node02 was touched"

  on head scontrol update NodeName=node01 State=DRAIN Reason='new fan'
  await_logged 'ok: no node fault was found by mounts; left alone'
  expect_node "after a healthy check" 'drained\|new fan'
  fill_scratch
  await_logged 'is full; left alone'
  expect_node "after a check that found a fault" 'drained\|new fan'

  on head scontrol update NodeName=node01 State=UNDRAIN
  await 90 node_is "$full"
  on head scontrol update NodeName=node01 State=DRAIN Reason="$(on head sinfo --noheader --nodes=node01 --format=%E); ticket 7"
  empty_scratch
  await_logged 'ok: no node fault was found by mounts; left alone'
  expect_node "after an operator added to the reason" "$full; ticket 7"
  on head scontrol update NodeName=node01 State=UNDRAIN

  hook_settings "$draining" LIMIT=2
  for broken in "${broken_culprits[@]}"; do
    break_culprit "$broken"
    await_logged exit
    expect_node "with a culprit that does '$broken'" 'idle\|none'
  done
  mend_culprit

  put /usr/local/bin/nvidia-smi 755 <<<$'#!/bin/sh\nexec sleep 600'
  hook_settings 'HEALTH_OPTIONS=(--drain --only gpu --timeout 2s)'
  await 90 node_is 'drained\|culprit: nvidia.smi-hangs: .* \(found by gpu\)'
  on node01 rm /usr/local/bin/nvidia-smi
  await_logged 'not resumed: the gpu probe'
  echo "drained and resumed; an operator's drain stays"
}
