# shellcheck shell=bash
# A cluster of one emulated host, node01, which resumes from the saved image. It replaces parts of lib/hosts.sh.

# shellcheck source=lab/slurm/jobs.sh
source "$LAB/slurm/jobs.sh"

# shellcheck disable=SC2034 # read by lib/check.sh
patience=300

prepare_site() {
  mount -t tmpfs cluster "${state:?}"
  install -D "$CULPRIT" "$state/share/culprit"
}

configure_scheduler() {
  :
}

start_scheduler() {
  start_machine "$LAB_IMAGE" -drive "file=$LAB_IMAGE/disk,format=raw,if=none,id=root,snapshot=on" \
    -incoming "exec:cat '$LAB_IMAGE/memory'"
  await 300 monitor_says 'info status' 'paused$'
  monitor cont
  connect
  on node01 sh -ec 'mount -t 9p -o trans=virtio,msize=512000 share /mnt; cp /mnt/culprit /usr/local/bin; umount /mnt'
}

# on HOST COMMAND... takes any name for the one host.
on() {
  local command=(env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 "${@:2}")
  control -- "exec ${command[*]@Q}"
}

has_accounting() {
  false
}

save_logs() {
  cp "$state/console.log" "$1"
  [[ -S $state/ssh ]] || return 0
  on node01 timeout 60 journalctl >"$1/journal" || true
  on node01 timeout 60 tar -c -C /var/log/slurm . | tar -x -C "$1" || true
}

prompt() {
  control -t -- "cd /home/${user:?} && exec setpriv --reuid $user --regid $user --init-groups --reset-env bash --login"
}
