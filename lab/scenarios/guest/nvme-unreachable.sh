# The switch port above a drive stops decoding memory, so a write times out and the kernel removes the drive.
expect=pcie.bridge-memory-off

fault() {
  as_root tee /sys/module/nvme_core/parameters/io_timeout <<<5
  plug_drive 0 down2
  as_root setpci -s 02:01.0 COMMAND=0:2
  as_root systemd-run dd if=/dev/zero of=/dev/nvme0n1 bs=64k count=1 oflag=direct
  await_kernel 'nvme0: Removing after probe failure'
}

check() {
  examine root report
  expect_confirmed "$expect"
  expect_named "$expect" 0000:02:01.0
  expect_same_elsewhere root
  summary
}
