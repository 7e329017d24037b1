# A switch port reports a completion timeout.
expect=pcie.uncorrected-error

fault() {
  plug_drive 0 down2
  monitor 'pcie_aer_inject_error down2 0x4000'
  await_kernel 'AER: device recovery'
}

check() {
  examine node_user user
  expect_named pcie.error-counters 0000:02:01.0
  examine root report
  expect_report "$expect"
  expect_named "$expect" 0000:02:01.0
  summary
}
