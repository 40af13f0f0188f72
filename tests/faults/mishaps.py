"""What befalls a clinic's computer, brought about for real."""

import ctypes
import os
import stat
from contextlib import contextmanager, suppress

import psutil

_CAPABILITIES_VERSION, _OVERRIDE_PERMISSIONS = 0x20080522, 1 << 1


def workers_of(pid=None):
    """Its descendants, without the helper that `multiprocessing` keeps for as long as the process lives."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


def survivors(processes, seconds=10):
    """Those that do not end. They are then killed, so that a failing test leaves none behind."""
    left = []
    for _ in range(20 * seconds):
        left = [each for each in processes if _is_alive(each)]
        if not psutil.wait_procs(left, 0.05)[1]:
            return []
    for each in left:
        each.kill()
    return left


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def pull_out(file):
    """Emptied first, since a file that is open stays readable after it is merely removed."""
    os.truncate(file, 0)
    file.unlink()


@contextmanager
def heeding_permissions():
    """Root gives up writing where permissions forbid it, in this thread and in those that it starts."""
    if os.geteuid():
        yield
        return
    system, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION), (ctypes.c_uint32 * 6)()
    assert system.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_PERMISSIONS
    assert system.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        system.capset(header, sets)


@contextmanager
def read_only(folder):
    modes = {path: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield folder
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
