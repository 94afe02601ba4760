"""Runs `undertext build`, `score` or `extract` in shards on a Ray cluster, and joins them. Needs `ray`.

    python examples/on_ray.py --shards 16 --work /shared/work build recipes/benchmark.yaml --out /shared/benchmark
    python examples/on_ray.py --shards 64 --work /shared/work score /shared/benchmark --run 'detector {}'

Every node needs the same `undertext` and the same paths: the current folder, the work folder and the dataset.
$RAY_ADDRESS names the cluster; without one, Ray starts its own. Ray runs a shard again if its worker dies, and the
shard goes on from where it was.
"""

import argparse
import ctypes
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import ray

PR_SET_PDEATHSIG = 1
ATTEMPTS = 4


def die_with_the_worker() -> None:
    """An orphan would keep its shard locked against the next attempt."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def run_shard(command: list[str], folder: Path) -> str:
    """Why it failed, or nothing. A refusal would only be repeated, so it is not raised for Ray to retry."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, preexec_fn=die_with_the_worker)
    except OSError as error:
        return f"error: a node cannot start {command[0]} in {folder}: {error}\n"
    if done.returncode < 0:
        raise ChildProcessError(f"signal {-done.returncode} ended the shard")
    return "" if done.returncode == 0 else done.stderr or f"exit status {done.returncode}"


def divide(arguments: list[str], valued: list[str], bare: list[str]) -> tuple[list[str], list[str]]:
    """The named options, and all the other arguments."""
    taken, rest, words = list[str](), list[str](), iter(arguments)
    for word in words:
        if word in valued:
            taken += [word, next(words, "")]
        else:
            (taken if word in bare or word.split("=")[0] in valued else rest).append(word)
    return taken, rest


def plan(command: str, source: str, options: list[str], parts: Path, shards: int) -> tuple[list[list[str]], list[str]]:
    """The arguments of each shard, and those that join them."""
    places = [str(parts / str(number)) for number in range(1, shards + 1)]
    limits = {word.split("=")[0] for word in options if word.startswith(("--min-", "--max-"))}
    results, options = divide(options, ["--report", "--junit", *limits], ["--json", "--details"])
    if command == "build":
        final, each = divide(options, ["--out", "-o"], ["--force"])
        if not set(final) - {"--force"}:
            raise SystemExit("error: give `build` an `--out`")
        each, join = [*each, "--force", "--out"], ["merge", *places, *final, *results]
    elif command == "score":
        final, each = divide(options, ["--target", "--threshold", "--base-rate"], [])
        shared, _ = divide(each, ["--split", "--unsupported", "--negatives", "--positives"], [])
        each, join = [*each, "--save"], ["score", source, "--predictions", str(parts), *shared, *final, *results]
    else:
        each, join = [*options, "--save"], ["extract", source, "--findings", str(parts), *results]
    return [[command, source, *each, place, f"--shard={n}/{shards}"] for n, place in enumerate(places, 1)], join


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shards", type=int, required=True)
    parser.add_argument("--work", type=Path, required=True, help="a folder that every node shares")
    parser.add_argument("--cpus", type=int, default=1, help="for each shard")
    parser.add_argument("--undertext", default="undertext", help="the program's path on every node")
    parser.add_argument("command", choices=["build", "score", "extract"])
    parser.add_argument("source", help="the recipe or the dataset")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="the command's own")
    given = parser.parse_args()
    if given.shards < 1 or given.cpus < 1:
        parser.error("--shards and --cpus must be at least 1")
    given.work.mkdir(parents=True, exist_ok=True)
    parts = Path(tempfile.mkdtemp(prefix="undertext-", dir=given.work.resolve()))
    shards, join = plan(given.command, given.source, given.options, parts, given.shards)
    ray.init(include_dashboard=False)
    task = ray.remote(num_cpus=given.cpus, max_retries=ATTEMPTS - 1, retry_exceptions=True)(run_shard)
    runs = [task.remote([given.undertext, f"--jobs={given.cpus}", *arguments], Path.cwd()) for arguments in shards]
    if failures := sorted(set(filter(None, ray.get(runs)))):
        print(*failures, sep="", end="", file=sys.stderr)
        status = 2
    else:
        status = subprocess.run([given.undertext, *join]).returncode
    if status in (0, 1) or not any(parts.iterdir()):
        shutil.rmtree(parts)
    else:
        print(f"The finished shards are kept in {parts}.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
