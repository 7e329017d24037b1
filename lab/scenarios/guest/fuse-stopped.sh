# A FUSE daemon takes a request and never answers, so that not even SIGKILL ends the caller.
expect=storage.mount-stuck

fault() {
  # The daemon reads the request, then waits on a second daemon, which is stopped.
  as_root mkdir /data /root/lower
  as_root bindfs /srv /root/lower
  lower=$(as_root pidof bindfs)
  as_root bindfs /root/lower /data
  as_root kill -STOP "$lower"
}

check() {
  for who in node_user root; do
    examine_on_time "$who"
    expect_report "$expect"
    expect_named "$expect" /data
  done
  expect_named "$expect" /root/lower
  expect_unkillable stat
  expect_same_elsewhere root
  summary
}
