"""What a process of ours is using, from Linux's /proc."""

import ctypes
import os
import re
import time
from contextlib import suppress
from pathlib import Path


def megabytes(pid):
    return _status(pid, "VmRSS") / 1024


def threads(pid):
    return _status(pid, "Threads")


def open_databases(pid):
    count = 0
    for link in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            count += os.readlink(link).endswith(".sqlite3")
    return count


def busy_share_since(earlier=None):
    """Gives a reading; given an earlier one, the share of all cores' time spent working since."""
    ticks = [int(field) for field in Path("/proc/stat").read_text().split()[1:9]]
    reading = sum(ticks), ticks[3] + ticks[4]
    return reading if earlier is None else 1 - (reading[1] - earlier[1]) / (reading[0] - earlier[0])


def _status(pid, name):
    return int(re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def children(pid):
    """A server's are its worker, and multiprocessing's resource tracker."""
    found = []
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):
            found += map(int, (thread / "children").read_text().split())
    return found


def worker_of(pid):
    """None until the server has started one."""
    for child in children(pid):
        with suppress(FileNotFoundError, ProcessLookupError):
            if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                return child
    return None


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


def cpu_seconds(pid):
    """Includes its children, such as a server's worker."""
    return _own_cpu_seconds(pid) + sum(map(cpu_seconds, children(pid)))


def _own_cpu_seconds(pid):
    """By the process's own CPU clock, as /proc counts only in hundredths of a second."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value)
