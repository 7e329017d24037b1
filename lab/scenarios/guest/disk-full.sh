# The scratch drive is full.
expect=node.disk-full

fault() {
  plug_drive 0 down2
  as_root sh -ec 'mke2fs -q -t ext4 /dev/nvme0n1 32M; mount --mkdir /dev/nvme0n1 /scratch; chmod 1777 /scratch'
  # As a user, so that root's reserve stays free.
  [[ $(as_user dd if=/dev/zero of=/scratch/checkpoint bs=64k 2>&1) == *'No space left'* ]]
}

check() {
  examine node_user report
  expect_report "$expect"
  expect_named "$expect" /scratch
  as_user rm /scratch/checkpoint
  examine node_user emptied
  expect_healthy systemd.removeipc
  echo "$expect, and gone once emptied"
}
