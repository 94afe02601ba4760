"""What the wheel costs: a call of its `gate`, the import, scoring with a function, and the wait after Ctrl-C.

Run it with the Python that has the wheel.
"""

import signal
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import undertext

EVENT = b'{"session_id": "s", "tool_name": "Write"}'
LONG = {"name": "long", "version": "1", "seed": 1, "fixtures": [{"techniques": "*", "groups": 30}]}


def median_ms(work: Callable[[], object], rounds: int) -> float:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return 1000 * statistics.median(seconds() for _ in range(rounds))


def process_ms(*command: str | Path) -> float:
    return median_ms(lambda: subprocess.run(command, input=EVENT, check=True), 200)


def wait_after_interrupt_ms(work: Callable[[], object], after: float) -> float:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    due = time.perf_counter() + after
    threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
    try:
        work()
    except KeyboardInterrupt:
        return 1000 * (time.perf_counter() - due)
    raise SystemExit("the work ended before the interrupt")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(sysconfig.get_path("scripts"), "undertext")
        print(f"gate                  {process_ms(program, 'gate', '--state', scratch):.1f} ms")
        print(f"starting Python       {process_ms(sys.executable, '-c', 'pass'):.1f} ms")
        print(f"and importing         {process_ms(sys.executable, '-c', 'import undertext'):.1f} ms")
        files = list(undertext.fixtures("html.comment", groups=4000))
        print(f"score, for each file  {median_ms(lambda: undertext.score(files, len), 3) / len(files):.3f} ms")
        waits = [wait_after_interrupt_ms(lambda: undertext.build(LONG, Path(scratch, "out")), 1) for _ in range(5)]
        print(f"Ctrl-C in a build     {max(waits):.0f} ms at most")


if __name__ == "__main__":
    main()
