format: 1
sources:
  - https://github.com/NVIDIA/nccl/blob/v2.27.7-1/src/misc/shmutils.cc
  - https://github.com/systemd/systemd/blob/f7dc3ab9f43b67abcbd34062b9352ab42debec49/src/shared/clean-ipc.c
symptoms:
  # A file in /dev/shm, or a POSIX semaphore, that its program had created is gone.
  - id: shm.vanished
    role: failure
    log: ["/dev/shm/", "sem_unlink", "shm_unlink"]
    regex: '(?:unlink(?: shared memory)?|attaching to shared memory segment|shm_open|sem_unlink) \(?(?P<path>/[\w./-]+)\b.*No such file or directory'
    unless: '\(size 0\)'
  - id: shm.vanished
    role: failure
    log: ["could not unlink the shared memory file", "could not open shared memory segment", "unable to open shared memory object"]
    regex: 'shared memory (?:file|segment|object) ["<]?(?P<path>/[^\s"]*?)[">]?[ :].*No such file or directory'
  - id: shm.vanished
    role: failure
    log: ["SemLock._rebuild", "sem_unlink(name)"]
  # The same for Python's SharedMemory, which Python itself also deletes too early.
  - id: shm.python-gone
    role: failure
    log: "directory: '/psm_"
    regex: 'FileNotFoundError: .*''(?P<path>/psm_[0-9a-f]+)'''
  - id: shm.python-gone
    role: failure
    log: "_posixshmem.shm_unlink(self._name)"
  - id: logind.logout
    log: "Removed session"
  - id: logind.removed-ipc
    log: ["Removed POSIX shared memory segment", "Removed SysV shared memory segment"]
