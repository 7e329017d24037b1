# A FUSE daemon has died, a mount is missing, /dev/shm is closed and slurmd is down. Each record's remedy then mends its fault.

fault() {
  as_root mkdir /data /spare
  as_root bindfs /srv /data
  as_root pkill -KILL -x bindfs
  echo 'spare /spare tmpfs defaults 0 0' | as_root tee -a /etc/fstab
  as_root chmod 755 /dev/shm
  as_root systemctl stop slurmd
}

check() {
  examine node_user faults
  expect_named storage.mount-broken /data 'Transport endpoint is not connected'
  expect_named storage.mount-missing /spare
  expect_named node.shared-folder-closed /dev/shm
  expect_named node.service-down slurmd
  report_has "four findings" '.findings | length == 4'

  as_root umount /data
  as_root bindfs /srv /data
  as_root mount /spare
  as_root chmod 1777 /dev/shm
  as_root systemctl start slurmd
  examine root mended
  expect_healthy systemd.removeipc
  echo "four faults named, and gone after their remedies"
}
