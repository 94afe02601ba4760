"""The core lets other threads run, stops on Ctrl-C, and works after a fork."""

import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import undertext

# An uninterrupted build of this would take many minutes.
LONG = {"name": "long", "version": "1", "seed": 1, "fixtures": [{"techniques": "audio.quiet", "groups": 1500}]}


def interrupt_when(condition):
    def watch():
        deadline = time.monotonic() + 120
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.005)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=watch, daemon=True).start()


@pytest.fixture(autouse=True)
def _interrupts_raise():
    """A shell starts a background job with interrupts ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def turns():
    """Counts another thread's turns. It gets none unless this one lets go of the interpreter lock."""
    count, is_done, interval = [0], threading.Event(), sys.getswitchinterval()

    def tick():
        while not is_done.wait(0.0002):
            count[0] += 1

    sys.setswitchinterval(1000)
    thread = threading.Thread(target=tick)
    thread.start()
    yield count
    sys.setswitchinterval(interval)
    is_done.set()
    thread.join()


@pytest.mark.parametrize("name", ["fixtures", "build", "verify", "plant", "inspect", "score", "compare"])
def test_other_threads_run_meanwhile(name, recipe, dataset, files, turns, tmp_path):
    page, scores = b"<p>Bins go out on Tuesday.</p>" * 5000, {file.id: file.bytes for file in files}
    calls = {
        "fixtures": lambda: list(undertext.fixtures("audio.quiet")),
        "build": lambda: undertext.build(recipe, tmp_path / "out"),
        "verify": lambda: undertext.verify(dataset, rebuild=True),
        "plant": lambda: undertext.plant(page, "html.comment", "Hello."),
        "inspect": lambda: undertext.inspect(page, "html"),
        "score": lambda: undertext.score(files, scores),
        "compare": lambda: undertext.compare(files, scores, scores),
    }
    before = turns[0]
    calls[name]()
    assert turns[0] > before


def test_an_interrupted_build_stops_and_leaves_no_dataset(tmp_path):
    def made():
        return len(list(tmp_path.glob(".out.partial/new/data/files/*/*")))

    interrupt_when(made)
    with pytest.raises(KeyboardInterrupt):
        undertext.build(LONG, tmp_path / "out")
    assert 0 < made() < 4500
    assert not (tmp_path / "out").exists()
    # The folder is free again, so the build has stopped.
    small = LONG | {"splits": {"test": 1}, "fixtures": [{"techniques": "html.comment"}]}
    assert undertext.build(small, tmp_path / "out").files == 3


def test_an_interrupt_ends_a_loop_that_never_returns_to_python():
    taken = []
    interrupt_when(lambda: taken)
    with pytest.raises(KeyboardInterrupt):
        taken.extend(map(len, undertext.fixtures(LONG)))
    assert 0 < len(taken) < 4500


def test_an_interrupt_in_a_detector_is_not_counted_as_its_error(files):
    calls = []

    def detector(content):
        calls.append(content)
        signal.raise_signal(signal.SIGINT)
        time.sleep(60)

    with pytest.raises(KeyboardInterrupt):
        undertext.score(files, detector, max_errors=1000)
    assert len(calls) == 1


def test_threads_may_call_at_once(recipe, files):
    with ThreadPoolExecutor(4) as pool:
        scores = list(pool.map(lambda _: undertext.score(undertext.fixtures(recipe), len), range(4)))
    assert scores == [undertext.score(files, len)] * 4


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system has no fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_makes_its_own_files_and_refuses_its_parent_s(recipe, files):
    started, expected = undertext.fixtures(recipe), undertext.score(files, len)
    if (child := os.fork()) == 0:
        status = 1
        try:
            signal.alarm(120)
            with pytest.raises(undertext.InvalidInputError, match="another process"):
                next(started)
            status = int(undertext.score(undertext.fixtures(recipe), len) != expected)
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
