"""Run the command as a user would, and read its peak memory where the system tells it (Linux)."""

import os
import re
import subprocess
import sys
from pathlib import Path

# Not getrusage, whose peak a child inherits from the benchmark that starts it.
_WITH_STATUS = """
import atexit, pathlib, sys
from tutor.commands import main

status = pathlib.Path("/proc/self/status")
atexit.register(lambda: status.exists() and print(status.read_text(), file=sys.stderr))
main()
"""


def python(home, *arguments):
    environment = os.environ | {"REGTUTOR_HOME": str(home)}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)


def megabytes(status):
    peak = re.search(r"VmHWM:\s*(\d+) kB", status)
    return int(peak[1]) / 1024 if peak else 0


def peak_of_command(home, *arguments):
    return megabytes(python(home, "-c", _WITH_STATUS, *arguments).stderr.decode())


def peak_of_process(pid):
    status = Path(f"/proc/{pid}/status")
    return megabytes(status.read_text()) if status.exists() else 0
