"""Makes shared memory and a lock, and starts the worker that uses them once the file `go` exists."""

import multiprocessing
import os
import time
from multiprocessing.shared_memory import SharedMemory
from multiprocessing.synchronize import Lock


def work(name: str, lock: Lock) -> None:
    with lock:
        SharedMemory(name).buf[0] = 1


if __name__ == "__main__":
    context = multiprocessing.get_context("spawn")
    batch = SharedMemory(create=True, size=1 << 20)
    lock = context.Lock()
    worker = context.Process(target=work, args=(batch.name, lock))
    print("ready", flush=True)
    while not os.path.exists("go"):
        time.sleep(0.5)
    worker.start()
    worker.join()
    batch.unlink()
    print("finished")
