"""workers.py shared|private MIB SECONDS: four processes hold one mapping of that size, or one each."""

import mmap
import os
import sys
import time

flags = {"shared": mmap.MAP_SHARED, "private": mmap.MAP_PRIVATE}[sys.argv[1]]
index = mmap.mmap(-1, int(sys.argv[2]) << 20, flags)


def load() -> None:
    for page in range(0, len(index), mmap.PAGESIZE):
        index[page] = 1


loaded, tell = os.pipe()
for _ in range(4):
    if os.fork() == 0:
        load()
        os.close(tell)
        time.sleep(int(sys.argv[3]))
        os._exit(0)
os.close(tell)
os.read(loaded, 1)
print("index loaded", flush=True)
if any([os.wait()[1] for _ in range(4)]):
    sys.exit(1)
print("finished")
