# shellcheck shell=bash
# Faults and jobs that several of the guest's scenarios share.

# plug_drive N PORT adds an NVMe drive. The image has none, as QEMU cannot save their state.
plug_drive() {
  truncate --size 256M "${state:?}/nvme$1"
  monitor "drive_add 0 file=$state/nvme$1,format=raw,if=none,id=nvme$1"
  monitor "device_add nvme,bus=$2,drive=nvme$1,serial=LAB000$1"
  await 300 as_root test -b "/dev/nvme$1n1"
}

# await_kernel REGEX waits for such a line in the kernel's log.
await_kernel() {
  await 300 as_root sh -c "dmesg | grep -Eq '$1'"
}

# conf KEY=VALUE... replaces or adds lines of slurm.conf, and restarts the daemons.
conf() {
  local setting
  for setting; do
    as_root sed -i -e "\$a $setting" -e "/^${setting%%=*}=/d" /etc/slurm/slurm.conf
  done
  as_root systemctl restart slurmctld slurmd
  await_idle
}

await_idle() {
  await 300 node_is idle
}

node_is() {
  [[ $(as_root sinfo --noheader --format=%T) == "$1" ]]
}

job_printed() {
  as_user grep -q "$1" "slurm-${job:?}.out" 2>/dev/null
}

# expect_printed REGEX
expect_printed() {
  job_printed "$1" || die "job $job did not print '$1', but: $(as_user tail -n 1 "slurm-$job.out")"
}

# run_across_logout runs a job that shares memory with a worker, while its user logs in to the node and out again.
run_across_logout() {
  write train.py <"$LAB/guest/jobs/late-worker.py"
  as_user rm -f go
  submit <<<'python3 train.py'
  await 300 job_printed ready
  as_user ssh -o StrictHostKeyChecking=no -o BatchMode=yes node01 test -d /run/user/2001
  await 300 logged_out
  as_user touch go
  await_end
}

logged_out() {
  local users
  users=$(as_root loginctl list-users) && [[ $users != *"${user:?}"* ]]
}

# expect_removeipc yes|no dies unless the running logind has that value.
expect_removeipc() {
  [[ $(as_root loginctl show-session) == *"RemoveIPC=$1"* ]] || die "logind does not have RemoveIPC=$1"
}

# submit_workers shared|private MIB SECONDS [SBATCH-OPTION...] submits four processes that hold that memory so long.
submit_workers() {
  write search.py <"$LAB/guest/jobs/workers.py"
  submit "${@:4}" <<<"python3 search.py $1 $2 $3"
}

# examine_on_time root|node_user is examine, and dies if culprit waits well past its deadline.
# Time spent computing does not count: it grows with the machine's load.
examine_on_time() {
  local wall cpu_user cpu_system
  # shellcheck disable=SC2016,SC2034 # for the guest's shell; read by culprit_as
  local wrapper=(bash -c 'TIMEFORMAT="%0R %0U %0S"; time "$@"' timed)
  probe_timeout=40
  examine "$1" "$1"
  read -r wall cpu_user cpu_system < <(tail -n 1 "${out:?}/stderr")
  ((wall - cpu_user - cpu_system < probe_timeout + 20)) || die "check took $wall s, with a deadline of $probe_timeout s"
}

# expect_unkillable PROGRAM dies unless such a process is left in uninterruptible sleep, which shows a real hang.
expect_unkillable() {
  [[ $(as_root ps -C "$1" -o stat=) == *D* ]] || die "no $1 is stuck in the kernel"
}
