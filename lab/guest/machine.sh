# shellcheck shell=bash
# The emulated machine. Its ports listen in the cluster's private network namespace.

# start_machine IMAGE QEMU-OPTION... starts QEMU on the kernel in the folder IMAGE; the options add the disk `root`.
start_machine() {
  local image=$1
  shift
  # A starved guest must not report its host's load as a lockup or a bad clock.
  local kernel='root=/dev/vda rw console=ttyS0 quiet intel_iommu=on mitigations=off modprobe.blacklist=bochs,cfg80211,iTCO_wdt'
  kernel+=' nowatchdog rcupdate.rcu_cpu_stall_suppress=1 tsc=reliable no_timer_check'
  local pcie=(
    -device 'pcie-root-port,id=port1,chassis=1,addr=0x10'
    -device 'x3130-upstream,id=switch,bus=port1'
    -device 'xio3130-downstream,id=down1,bus=switch,chassis=2,slot=1,addr=0'
    -device 'xio3130-downstream,id=down2,bus=switch,chassis=2,slot=2,addr=1'
    -device 'bochs-display,bus=down1,vgamem=4M,romfile='
    -device 'pcie-root-port,id=port2,chassis=3,addr=0x11'
    -device 'pcie-root-port,id=port3,chassis=4,addr=0x12'
    -device 'virtio-net-pci,netdev=net,bus=port3,romfile='
  )
  ip link set lo up
  mkdir -p "${state:?}/share"
  # Without tb-size, QEMU takes another GiB. With clock=vm, time resumes where the image was saved.
  TMPDIR=$state qemu-system-x86_64 -machine q35,kernel-irqchip=split,sata=off,smbus=off,i8042=off -accel tcg,tb-size=256 \
    -cpu Nehalem -m 1024 -nodefaults -display none -no-reboot -rtc clock=vm -device intel-iommu,intremap=on \
    -global ICH9-LPC.acpi-pci-hotplug-with-bridge-support=off \
    -kernel "$image/vmlinuz" -initrd "$image/initrd" -append "$kernel" \
    -serial "file:$state/console.log" -qmp tcp:127.0.0.1:4444,server=on,wait=off \
    -netdev user,id=net,restrict=on,ipv6=off,net=192.0.2.0/24,hostfwd=tcp:127.0.0.1:2222-192.0.2.15:2222 \
    -fsdev "local,id=share,path=$state/share,security_model=none,readonly=on" \
    -device virtio-9p-pci,fsdev=share,mount_tag=share,addr=3 \
    "$@" -device virtio-blk-pci,drive=root,addr=2 "${pcie[@]}" -daemonize
}

# monitor COMMAND runs a command of QEMU's monitor, and prints its answer.
monitor() {
  local qmp line
  exec {qmp}<>/dev/tcp/127.0.0.1/4444
  jq -nc --arg line "$1" '{execute: "qmp_capabilities"},
    {execute: "human-monitor-command", arguments: {"command-line": $line}, id: "lab"}' >&"$qmp"
  while read -r -t 300 -u "$qmp" line && [[ $line != *'"id": "lab"'* ]]; do :; done
  exec {qmp}>&-
  [[ $line == *'"return"'* ]] || die "QEMU did not take '$1': $line"
  jq -j .return <<<"$line" | tr -d '\r'
}

# monitor_says COMMAND REGEX
monitor_says() {
  [[ $(monitor "$1") =~ $2 ]]
}

# control SSH-ARGUMENT... is ssh to the guest's control port, over the connection that `connect` keeps open.
control() {
  ssh -F none -p 2222 -S "${state:?}/ssh" -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null \
    -o BatchMode=yes -o LogLevel=ERROR -o HostName=127.0.0.1 -l root guest "$@"
}

connect() {
  await 900 control -f -N -M -o ConnectTimeout="${1:-120}" </dev/null
}
