# The server of a hard NFS mount stops.
expect=storage.mount-stuck

fault() {
  put /etc/exports <<<'/srv 127.0.0.1(rw,no_subtree_check,fsid=0)'
  as_root systemctl start nfs-server
  as_root mount --mkdir -t nfs4 -o hard 127.0.0.1:/ /project
  as_root systemctl stop nfs-server
}

check() {
  for who in node_user root; do
    examine_on_time "$who"
    expect_report "$expect"
    expect_named "$expect" /project
  done
  summary
}
