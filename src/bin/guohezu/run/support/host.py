"""Runs many jobs in one start of Python. host.rs has the format."""

# ruff: noqa: S102, BLE001, SIM115 - it runs a program, lends it streams, and reports its errors
import os
import sys
import tempfile
import traceback
from types import CodeType, ModuleType

COMPILED: "dict[str, CodeType]" = {}


def compiled(path: str) -> CodeType:
    if path not in COMPILED:
        with open(path, "rb") as source:
            COMPILED[path] = compile(source.read(), path, "exec")
    return COMPILED[path]


def run(path: str) -> int:
    """Returns the status that the program would have exited with."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, sys.argv = path, [path]
    sys.stdin = open(0, closefd=False, newline=None if os.name == "nt" else "\n")
    sys.stdout = screen = open(1, "w", closefd=False)
    sys.setrecursionlimit(1000)
    try:
        exec(compiled(path), module.__dict__)
        if "threading" in sys.modules:
            for thread in sys.modules["threading"].enumerate()[1:]:
                thread.join()
    except SystemExit as stop:
        return int(stop.code not in (None, 0))
    except Exception:
        traceback.print_exc()
        return 1
    finally:
        # A template for fast output puts a stream of its own here, and leaves it to Python to flush.
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
        # This closes the files that it left open.
        module.__dict__.clear()
        screen.close()
    return 0


def main() -> None:
    stdout = os.dup(1)
    with open(os.dup(0), "rb") as jobs, tempfile.TemporaryFile(buffering=0) as given:
        os.write(2, b"\n")
        for line in jobs:
            path = line.decode().rstrip("\n")
            given.seek(0)
            given.truncate(given.write(jobs.read(int(jobs.readline()))))
            given.seek(0)
            os.dup2(given.fileno(), 0)
            status = run(path)
            os.dup2(stdout, 1)
            os.write(1, b"\n@next")
            print(f"\n@next{status}", end="", file=sys.stderr, flush=True)


HOST = sys.modules["__main__"]  # Keeps this module alive while programs take its name.
main()
