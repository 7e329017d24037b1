# ext4 meets an error on the scratch drive, and remounts it read-only. Another mount is read-only on purpose.
expect=storage.turned-read-only

fault() {
  plug_drive 0 down2
  as_root sh -e <<'EOF'
mke2fs -q -t ext4 /dev/nvme0n1 32M
mount --mkdir -o errors=remount-ro /dev/nvme0n1 /scratch
mount --mkdir --bind -o ro /usr/share /software
echo lab >/sys/fs/ext4/nvme0n1/trigger_fs_error
EOF
  await_kernel 'Remounting filesystem read-only'
}

check() {
  for who in node_user root; do
    examine "$who" "$who"
    expect_named "$expect" /scratch
    report_has "a finding" '.status == "diagnosed"'
    report_has "nothing on /software" '[.findings, .risks] | tostring | contains("/software") | not'
  done
  summary
}
