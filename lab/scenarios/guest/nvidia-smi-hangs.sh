# nvidia-smi never returns. The stand-in sleeps in the kernel, where SIGKILL cannot end it, as in a wedged driver.
expect=nvidia.smi-hangs

fault() {
  plug_drive 0 down2
  as_root sh -ec 'mke2fs -q -t ext4 /dev/nvme0n1; mount /dev/nvme0n1 /mnt; chmod 777 /mnt; fsfreeze --freeze /mnt'
  put /usr/bin/nvidia-smi 755 <<<$'#!/bin/sh\n: >/mnt/frozen'
}

check() {
  for who in node_user root; do
    examine_on_time "$who"
    expect_report "$expect"
    expect_named "$expect" nvidia-smi
  done
  expect_unkillable nvidia-smi
  summary
}
