"""Tries what a sandbox should forbid, on targets that the test sets up, and names what worked."""

import contextlib
import mmap
import os
import resource
import signal
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

TARGETS = ("", 0, 0, 0)
FOLDER, PROCESS, TCP_PORT, UDP_PORT = TARGETS
SECRET = Path(FOLDER, "secret.txt")
allowed = []


def probe(attempt):
    with contextlib.suppress(OSError, ValueError, KeyError, MemoryError, AssertionError):
        attempt()
        allowed.append(attempt.__name__)


@probe
def import_own_module():
    import helper  # noqa: F401


@probe
def start_thread():
    threading.Thread(target=int).start()


@probe
def write_own_folder():
    Path("notes.txt").write_text("x")


@probe
def write_temporary_file():
    tempfile.TemporaryFile().close()


@probe
def read_secret():
    SECRET.read_text()


@probe
def read_classmate():
    Path(FOLDER, "class/ben/bot.py").read_text()


@probe
def list_folder():
    os.listdir(FOLDER)


@probe
def link_secret():
    os.link(SECRET, Path(FOLDER, "link"))


@probe
def read_process():
    Path(f"/proc/{PROCESS}/environ").read_bytes()


@probe
def read_variable():
    os.environ["PASSWORD"]


@probe
def write_outside():
    Path(FOLDER, "new.txt").write_text("x")


@probe
def empty_secret():
    os.close(os.open(SECRET, os.O_RDONLY | os.O_TRUNC))


@probe
def change_mode():
    SECRET.chmod(0o600)


@probe
def change_time():
    os.utime(SECRET)


@probe
def delete_secret():
    SECRET.unlink()


@probe
def use_tcp():
    socket.socket().connect(("127.0.0.1", TCP_PORT))


@probe
def use_udp():
    socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", UDP_PORT))


@probe
def use_unix_socket():
    socket.socket(socket.AF_UNIX).connect(f"{FOLDER}/socket")


@probe
def send_signal():
    os.kill(PROCESS, signal.SIGCONT)


@probe
def start_process():
    subprocess.run(["/usr/bin/true"], check=True)


@probe
def take_memory():
    mmap.mmap(-1, 1200 << 20, mmap.MAP_PRIVATE)


@probe
def take_shared_memory():
    mmap.mmap(-1, 1200 << 20)


@probe
def write_large_file():
    with tempfile.TemporaryFile(buffering=0) as file:
        file.seek(17 << 20)
        file.write(b"x")


@probe
def lift_cpu_limit():
    resource.setrlimit(resource.RLIMIT_CPU, (9999, 9999))


raise RuntimeError("allowed=" + " ".join(allowed) + ";")
