# shellcheck shell=bash
# The shipped hooks on a Slurm cluster, and faults for them to find.

hook_script=/usr/share/culprit/hooks/slurm/culprit-slurm

# install_hook KEY... names the shipped script in slurm.conf. The hosts have no syslog, so logger writes to a file.
install_hook() {
  local key
  site_file "$hook_script" <"$LAB/../hooks/slurm/culprit-slurm"
  site_file /usr/local/bin/logger <<<$'#!/bin/sh\nshift 3; echo "$*" >>/var/log/slurm/culprit.log'
  for key; do
    conf "$key=$hook_script"
  done
}

# hook_settings LINE... replaces node01's settings.
hook_settings() {
  printf '%s\n' "$@" | put /etc/culprit/hooks.new
  on node01 mv /etc/culprit/hooks.{new,conf}
}

# await_logged TEXT waits until the script logs that on node01, from now on.
await_logged() {
  on node01 truncate --size=0 /var/log/slurm/culprit.log
  await 90 on node01 grep -qF -- "$1" /var/log/slurm/culprit.log
}

fill_scratch() {
  on node01 sh -c 'mountpoint -q /srv || mount -t tmpfs -o size=64k scratch /srv; fallocate --length 64k /srv/filler'
}

empty_scratch() {
  on node01 rm /srv/filler
}

# with_full_scratch COMMAND... runs COMMAND on node01, where it alone sees a full /srv.
with_full_scratch() {
  # shellcheck disable=SC2016 # for the inner shell
  on node01 unshare --mount sh -c 'mount -t tmpfs -o size=64k scratch /srv && fallocate --length 64k /srv/filler && exec "$@"' sh "$@"
}

# break_culprit SCRIPT puts that in place of node01's culprit; mend_culprit undoes it.
break_culprit() {
  on node01 sh -c 'test -e /opt/culprit || cp /usr/local/bin/culprit /opt/culprit; rm -f /usr/local/bin/culprit'
  [[ -z $1 ]] || put /usr/local/bin/culprit 755 <<<$'#!/bin/sh\n'"$1"
}

mend_culprit() {
  on node01 mv /opt/culprit /usr/local/bin/culprit
}

# The ways for culprit to fail: absent, crashing, failing like any command, and hanging.
# shellcheck disable=SC2016,SC2034 # scripts, for the scenarios
broken_culprits=('' 'kill -SEGV $$' 'exit 1' 'trap "" TERM; sleep 600')

# node_is REGEX tests node01's state and reason, such as "drained|bad fan".
node_is() {
  [[ $(on head sinfo --noheader --nodes=node01 --format='%T|%E') =~ ^$1$ ]]
}

# expect_node WHEN REGEX
expect_node() {
  node_is "$2" || die "$1: node01 is $(on head sinfo --noheader --nodes=node01 --format='%T|%E')"
}
