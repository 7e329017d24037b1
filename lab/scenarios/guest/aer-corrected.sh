# A switch port reports a stream of corrected errors. QEMU's own injection of these never reaches the kernel.
expect=pcie.corrected-errors

fault() {
  as_root modprobe aer_inject
  as_root python3 - <<'EOF'
import struct, time
bad_tlp = struct.pack("<BBBxII16xI", 2, 1, 0, 0, 0x40, 0)
with open("/dev/aer_inject", "wb", buffering=0) as port:
    for _ in range(150):
        port.write(bad_tlp)
        time.sleep(0.02)
EOF
}

check() {
  # The user cannot read the kernel's log, only the counters.
  examine node_user user
  expect_named pcie.error-counters 0000:02:01.0
  examine root report
  expect_report "$expect"
  expect_named "$expect" 0000:02:01.0
  expect_same_elsewhere root
  summary
}
