# With the IOMMU on, the kernel turns on ACS at the root ports between a GPU and a drive.
# The GPU is a virtio disk with a 3D controller's class.
expect=pcie.acs-on-gpu-path

fault() {
  monitor 'drive_add 0 driver=null-co,read-zeroes=on,if=none,id=gpu'
  monitor 'device_add virtio-blk-pci,bus=down2,drive=gpu,class=0x0302'
  plug_drive 0 port2
  await 300 as_root test -b /dev/vdb
}

check() {
  examine node_user user
  expect_absent "$expect"
  report_has "ACS to be skipped" 'any(.skipped[]; .why | contains("ACS"))'
  examine root report
  expect_named "$expect" 0000:00:10.0
  expect_same_elsewhere root

  as_root setpci -s 00:10.0 ECAP_ACS+6.w=0 -s 00:11.0 ECAP_ACS+6.w=0 -s 00:12.0 ECAP_ACS+6.w=0
  examine root cleared
  expect_absent "$expect"
  report_has "the IOMMU to stand in the way still" '.pcie | tostring | contains("iommu-translated")'
  echo "$expect, and gone once ACS is off"
}
