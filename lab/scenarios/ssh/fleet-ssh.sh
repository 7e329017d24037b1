# Of 34 hosts, node07 has a low limit on open files, node13 hangs, node21 is down and node29 has a new host key.
# Most lack culprit, and some make it hard to bring: a noexec or full /tmp, a talkative login, tcsh.
# shellcheck source=lab/lib/fleet.sh
source "$LAB/lib/fleet.sh"

cluster() {
  nodes 34
}

fault() {
  echo '* soft nofile 256' | on node07 tee /etc/security/limits.d/old.conf
  echo 'sleep 600' | on node13 tee /etc/ssh/sshrc
  crash node21
  new_host_key node29

  uninstall node{01..20}
  on node02 mount -t tmpfs -o noexec tmp /tmp
  on node03 mount -t tmpfs -o size=1M tmp /tmp
  echo 'echo Welcome; echo "quota: 80%" >&2; printf "no newline"' | on node04 tee /etc/ssh/sshrc
  on node05 usermod --shell /usr/bin/tcsh "$user"
  printf '#!/bin/sh\necho another culprit\n' | on node06 install /dev/stdin /usr/local/bin/culprit
}

hanging() {
  on node13 pgrep -x sleep -u "$user"
}

check() {
  interrupt_fleet hanging --nodes 'node[12-14]' --fanout 1
  expect_unchecked 'node13 node14 interrupted'
  expect_fleet .fleet.healthy node12

  check_fleet --nodes 'node[01-34]' --via ssh --node-timeout 40s
  expect_odd 'node07 limits nofile'
  expect_unchecked 'node13 timeout node21 unreachable node29 unreachable'
  expect_fleet '.fleet.unchecked[2].why' 'Host key verification failed.'
  expect_fleet '.status, (.fleet.healthy | length), .fleet.notes' 'incomplete 30'
  expect_no_trace login node{01..12}
  echo "node07 is odd; 3 of 34 unchecked"
}
