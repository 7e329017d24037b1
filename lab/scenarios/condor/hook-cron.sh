# The startd publishes culprit's verdict, and the shipped START keeps jobs off the host only while it has a fault.

cluster() {
  local file
  for file in 50-culprit.conf 99-culprit-start.conf; do
    site_file "/etc/condor/config.d/$file" 644 <"$LAB/../hooks/condor/$file"
  done
  # All hosts share one kernel, whose state is not the scenario's.
  conf 'CULPRIT = /usr/local/bin/culprit' 'CULPRIT_PERIOD = 5' 'STARTD_CRON_CULPRIT_ARGS = hook condor --only mounts' 'UPDATE_INTERVAL = 5'
}

slot_is() {
  [[ $(on cm condor_status -constraint PartitionableSlot -autoformat "$1") == true ]]
}

fault() {
  await 90 slot_is 'CulpritHealthy && CulpritFaults == "" && Start'
  on node01 sh -c 'mount -t tmpfs -o size=64k scratch /srv && fallocate --length 64k /srv/filler'
  await 90 slot_is '!CulpritHealthy && CulpritFaults == "node.disk-full" && regexp("/srv is full", CulpritReason) && !Start'
  submit <<<$'#!/bin/sh\necho ran'
  await_unmatched
}

check() {
  job_is 'JobStatus == 1 && NumJobStarts == 0' || die "the job started on a host with a fault"
  on node01 rm /srv/filler
  await_end
  slot_is 'CulpritHealthy && CulpritReason == ""' || die "the fault is still in the ad"

  # culprit goes missing while its last word is a fault.
  on node01 fallocate --length 64k /srv/filler
  await 90 slot_is '!Start'
  on node01 rm /usr/local/bin/culprit
  submit <<<$'#!/bin/sh\necho ran'
  await_end
  echo "the job waited out the fault, and a missing culprit kept none away"
}
