# shellcheck shell=bash
# Hosts without a scheduler: node01 and up run sshd, and the users on login have a key for them.

node_count=2

configure_scheduler() {
  printf '%s\n' 'HostKey /etc/ssh/lab_key' 'PasswordAuthentication no' | site_file /etc/ssh/sshd_config.d/lab.conf 644
  echo 'StrictHostKeyChecking yes' | site_file /etc/ssh/ssh_config.d/lab.conf 644
}

# nodes N sets the number of hosts that run sshd.
nodes() {
  node_count=$1
}

start_scheduler() {
  local host compute home
  mapfile -t compute < <(seq -f 'node%02g' "$node_count")
  start_hosts login "${compute[@]}"
  for host in "${compute[@]}"; do
    new_host_key "$host"
    echo "$host $(on "$host" cat /etc/ssh/lab_key.pub)" | on login tee -a /etc/ssh/ssh_known_hosts >/dev/null
    on "$host" mkdir -p /run/sshd /var/log/ssh
    on "$host" /usr/sbin/sshd -E /var/log/ssh/sshd.log
  done
  for home in "${state:?}"/home/user*; do
    user=${home##*/} as_user sh -c 'mkdir -m 700 .ssh && ssh-keygen -q -t ed25519 -N "" -f .ssh/id_ed25519 &&
      cp .ssh/id_ed25519.pub .ssh/authorized_keys'
  done
  for host in "${compute[@]}"; do
    await 60 on "$host" test -s /run/sshd.pid
  done
}

# new_host_key HOST gives it a key that login does not know.
new_host_key() {
  on "$1" rm -f /etc/ssh/lab_key
  on "$1" ssh-keygen -q -t ed25519 -N '' -f /etc/ssh/lab_key
}
