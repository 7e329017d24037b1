# A job touches more of a mapping than the 16 MiB of /dev/shm, and dies of SIGBUS.
expect=linux.shm-too-small

fault() {
  as_root mount -o remount,size=16M /dev/shm
  write load.py <<'EOF'
from multiprocessing.shared_memory import SharedMemory
batch = SharedMemory(create=True, size=32 << 20)
batch.buf[:] = bytes(32 << 20)
EOF
  run_job <<<'python3 load.py'
  expect_printed 'Bus error'
}

check() {
  examine node_user node
  expect_named "$expect" /dev/shm
  examine node_user report "slurm-$job.out"
  expect_confirmed "$expect"
  summary
}
