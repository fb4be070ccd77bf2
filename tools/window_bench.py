#!/usr/bin/env python3
"""Measure a windowed program from outside, on a private 1280x720 Xvfb.

usage: window_bench.py [--key Down] [--runs 5] [--setup-keys "Return Return"]
                       [--region x,y,w,h] [--threshold PIXELS] -- COMMAND...

Prints one JSON line: medians over the runs, and each one's [min, max].
  first_frame_ms  exec until the screen is no longer one flat colour
  key_ms          key press until the pixels answer (median of --presses)
  idle_cpu_pct    % of one core over 3 idle seconds (xvfb_cpu_pct: the server's)
  peak_private_mb most private memory (RssAnon), over the process group, from the
                  first frame to the end of the idle seconds
Pixels that change in the idle seconds, or just before a press, are animation and
are ignored. One more idle second shows how many others still change; an answer
must change over twice that. If everything moves, give a --region with the menu.
To check a set-up, use a key that does nothing: every press should be missed.
"""

import argparse
import ctypes
import json
import mmap
import os
import random
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import IO

WIDTH, HEIGHT = 1280, 720
STEP = 4  # Look at every 4th row, and at each pixel's green byte only.
IDLE_S, ANSWER_S, START_S, POLL_S, SAMPLE_S = 3.0, 1.0, 30.0, 0.001, 0.003
MIN_PIXELS = 8
NONZERO_TO_ONE = bytes([0] + [1] * 255)
Region = tuple[int, ...]
Process = subprocess.Popen[bytes]


class Screen:
    """Reads Xvfb's memory-mapped frame buffer and types through XTEST."""

    def __init__(self, name: str, framebuffer: Path) -> None:
        self.x11, self.xtst = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XStringToKeysym.restype = ctypes.c_ulong
        self.x11.XKeysymToKeycode.restype = ctypes.c_ubyte
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))
        if not self.display:
            raise RuntimeError(f"cannot open display {name}")
        with framebuffer.open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        xwd = struct.unpack_from(">20I", self.memory)  # size, ..., stride, ..., colours
        self.offset, self.stride = xwd[0] + 12 * xwd[19], xwd[12]

    def grab(self, region: Region) -> bytes:
        x, y, w, h = region
        rows = (self.offset + r * self.stride + 4 * x for r in range(y, y + h, STEP))
        return b"".join(self.memory[row : row + 4 * w] for row in rows)[1::4]

    def key(self, name: str, down: bool) -> None:
        symbol = ctypes.c_ulong(self.x11.XStringToKeysym(name.encode()))
        code = self.x11.XKeysymToKeycode(self.display, symbol) if symbol else 0
        if not code:
            raise RuntimeError(f"unknown key {name!r}")
        self.xtst.XTestFakeKeyEvent(self.display, code, down, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def tap(self, keys: str) -> None:
        for key in keys.split():
            for down, pause in ((True, 0.05), (False, 0.7)):
                self.key(key, down)
                time.sleep(pause)


@contextmanager
def running(
    command: list[str],
    env: dict[str, str] | None = None,
    stdout: IO[str] | int | None = None,
    stderr: IO[str] | int | None = None,
) -> Iterator[Process]:
    """Run a command in a new process group, and end that group afterwards."""
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        env=env,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        for how in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, how)
                process.wait(2)


def group(process: Process) -> list[Path]:
    """The /proc folders of a live process's group."""
    if process.poll() is not None:
        raise RuntimeError(f"the program ended early with status {process.returncode}")
    members = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # The process may have just ended.
            if os.getpgid(int(entry.name)) == process.pid:
                members.append(entry)
    return members


def cpu_seconds(process: Process) -> float:
    ticks = 0
    for entry in group(process):
        with suppress(OSError):
            ticks += sum(map(int, (entry / "stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


@dataclass
class Peak:
    megabytes: float = 0.0


@contextmanager
def private_memory(process: Process) -> Iterator[Peak]:
    """Sample RssAnon, as the kernel keeps no peak of it."""
    peak, members, done = Peak(), group(process), threading.Event()

    def sample() -> None:
        while not done.wait(SAMPLE_S):
            kilobytes = 0
            for entry in members:
                with suppress(OSError, IndexError):
                    kilobytes += int((entry / "status").read_text().split("RssAnon:")[1].split()[0])
            peak.megabytes = max(peak.megabytes, kilobytes / 1024)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield peak
    finally:
        done.set()
        sampler.join()


def changed(before: bytes, after: bytes) -> int:
    """A bit set with one bit for each pixel that differs."""
    if before == after:
        return 0
    xor = int.from_bytes(before, "big") ^ int.from_bytes(after, "big")
    return int.from_bytes(xor.to_bytes(len(before), "big").translate(NONZERO_TO_ONE), "big")


def watch(screen: Screen, region: Region, seconds: float) -> int:
    """The bit set of pixels that change at some time while no key is pressed."""
    first, moving, end = screen.grab(region), 0, time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.025)
        moving |= changed(first, screen.grab(region))
    return moving


def first_frame(screen: Screen, process: Process, start: float) -> float:
    while time.monotonic() < start + START_S and process.poll() is None:
        frame = screen.grab((0, 0, WIDTH, HEIGHT))
        if len(frame) - frame.count(frame[0]) > 100:  # More than a mouse pointer.
            return (time.monotonic() - start) * 1000
        time.sleep(POLL_S)
    raise RuntimeError(f"the program drew nothing (exit status {process.poll()})")


def answer(screen: Screen, args: argparse.Namespace, still: int, threshold: int) -> float | None:
    """Press the key once: ms until enough still pixels change, or None."""
    time.sleep(random.uniform(0.1, 0.25))  # Avoid locking on to the frame rate.
    still &= ~watch(screen, args.region, 0.3)  # A blinking cursor moves with the selection.
    before, start = screen.grab(args.region), time.monotonic()
    screen.key(args.key, True)
    try:
        while time.monotonic() < start + ANSWER_S:
            time.sleep(POLL_S)
            frame, elapsed = screen.grab(args.region), time.monotonic() - start
            if (changed(before, frame) & still).bit_count() > threshold:
                return elapsed * 1000
        return None
    finally:
        screen.key(args.key, False)


def measure(
    args: argparse.Namespace, screen: Screen, xvfb: Process, env: dict[str, str]
) -> dict[str, float]:
    start, log = time.monotonic(), sys.stderr if args.verbose else subprocess.DEVNULL
    with running(args.command, env=env, stdout=log, stderr=log) as game:
        result = {"first_frame_ms": first_frame(screen, game, start)}
        with private_memory(game) as peak:
            time.sleep(args.settle)
            screen.tap(args.setup_keys)
            cpu, start = {"idle_cpu_pct": game, "xvfb_cpu_pct": xvfb}, time.monotonic()
            before = {name: cpu_seconds(process) for name, process in cpu.items()}
            still = ~watch(screen, args.region, IDLE_S)
        for name, process in cpu.items():
            result[name] = 100 * (cpu_seconds(process) - before[name]) / (time.monotonic() - start)
        noise = (watch(screen, args.region, ANSWER_S) & still).bit_count()
        threshold = MIN_PIXELS + 2 * noise if args.threshold is None else args.threshold
        presses = [answer(screen, args, still, threshold) for _ in range(args.presses)]
        result.update(
            peak_private_mb=peak.megabytes,
            threshold_px=threshold,
            missed_presses=presses.count(None),
        )
        if answers := [ms for ms in presses if ms is not None]:
            result["key_ms"] = median(answers)
        return result


@contextmanager
def desktop() -> Iterator[tuple[Screen, Process, dict[str, str]]]:
    """A new X server, and the environment of a program on it with an empty home."""
    with tempfile.TemporaryDirectory(prefix="window-bench-") as home:
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        server += ["-fbdir", home, "-nolisten", "tcp", "-nocursor", "-r"]  # -r: no key repeat
        with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
            number = xvfb.stdout.readline().decode().strip() if xvfb.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            env = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
            env.update(
                HOME=home, DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy"
            )
            for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR"):
                env[f"XDG_{name}"] = tempfile.mkdtemp(dir=home)
            screen = Screen(env["DISPLAY"], Path(home, "Xvfb_screen0"))
            try:
                yield screen, xvfb, env
            finally:
                screen.x11.XCloseDisplay(screen.display)


def run_once(args: argparse.Namespace) -> dict[str, float]:
    with desktop() as (screen, xvfb, env):
        return measure(args, screen, xvfb, env)


def rectangle(text: str) -> Region:
    x, y, w, h = map(int, text.split(","))
    if not (0 <= x < x + w <= WIDTH and 0 <= y < y + h <= HEIGHT):
        raise argparse.ArgumentTypeError(f"must lie inside {WIDTH}x{HEIGHT}")
    return x, y, w, h


def main() -> int:
    parser = argparse.ArgumentParser(
        usage=argparse.SUPPRESS, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.description = __doc__
    add = parser.add_argument
    add("--key", default="Down", help="X keysym to press (Down)")
    add("--runs", type=int, default=5, help="fresh starts (5)")
    add("--presses", type=int, default=9, help="key presses in each run (9)")
    add("--setup-keys", default="", help="keysyms that lead to the menu")
    add("--settle", type=float, default=1.0, help="seconds to wait after the first frame (1)")
    add(
        "--region",
        type=rectangle,
        default=(0, 0, WIDTH, HEIGHT),
        help="x,y,w,h to watch for the answer",
    )
    add("--threshold", type=int, help="sampled pixels an answer must exceed (calibrated)")
    add("--verbose", action="store_true", help="show the program's output")
    add("command", nargs="+")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as for Ctrl-C.
    try:
        runs = [run_once(args) for _ in range(args.runs)]
    except (RuntimeError, OSError, KeyboardInterrupt) as error:
        print(f"window-bench: {str(error) or 'interrupted'}", file=sys.stderr)
        return 1
    names = (
        "first_frame_ms",
        "key_ms",
        "idle_cpu_pct",
        "xvfb_cpu_pct",
        "peak_private_mb",
        "threshold_px",
    )
    values = {name: [run[name] for run in runs if name in run] for name in names}
    report: dict[str, object] = {n: round(median(v), 1) if v else None for n, v in values.items()}
    report["missed_presses"] = sum(run["missed_presses"] for run in runs)
    report["range"] = {n: [round(min(v), 1), round(max(v), 1)] for n, v in values.items() if v}
    report.update(runs=args.runs, load=round(os.getloadavg()[0], 2), command=args.command)
    print(json.dumps(report))
    return 0


if __name__ == "__main__":
    sys.exit(main())
