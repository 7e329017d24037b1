# The root port above a drive reports a data link protocol error, and the kernel resets the link.
expect=pcie.fatal-error

fault() {
  plug_drive 0 port2
  monitor 'pcie_aer_inject_error port2 0x10'
  await_kernel 'AER: device recovery'
}

check() {
  examine node_user user
  expect_named "$expect" 0000:00:11.0
  examine root report
  expect_confirmed "$expect"
  expect_named "$expect" 0000:00:11.0
  summary
}
