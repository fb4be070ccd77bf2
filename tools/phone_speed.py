#!/usr/bin/env python3
"""Measure a table of eight phones on loopback. Usage: phone_speed.py BINARY

One phone chooses and takes its choice back, over and over. Each tap is timed from before its
connection opens until the last other phone has its new page, and until the window's pixels change.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from window_bench import Process, Screen, changed, desktop, first_frame, running

TAPS = 400
# The first explorer and the flag over their head. With reduced motion only a tap changes it.
FLAG = (0, 120, 140, 120)


class Phone:
    def __init__(self, link: str, name: str) -> None:
        self.host, self.token = urlsplit(link).netloc, ""
        self.waiting = HTTPConnection(self.host, timeout=30)
        joined = self.post("/join", {"code": urlsplit(link).fragment, "name": name})
        self.token = json.load(joined.getresponse())["token"]
        self.page: dict[str, Any] = {"version": 0}

    def post(self, path: str, body: dict[str, object]) -> HTTPConnection:
        connection = HTTPConnection(self.host, timeout=30)
        connection.request("POST", path, json.dumps(body), self.headers())
        return connection

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def ask(self, after: int) -> None:
        self.waiting.request("GET", f"/view?after={after}", headers=self.headers())

    def hear(self) -> None:
        self.page = json.load(self.waiting.getresponse())

    def follow(self) -> None:
        """Takes the present page, and asks for the next."""
        self.waiting.close()
        self.ask(0)
        self.hear()
        self.ask(self.page["version"])


@contextmanager
def at_set_up(binary: str, *flags: str) -> Iterator[tuple[Screen, Process]]:
    with desktop() as (screen, _, env), tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text(json.dumps({"reduced_motion": True}))
        command = [binary, "--seed", "1", "--data-dir", folder, *flags]
        with running(command, env=env, stdout=subprocess.PIPE) as game:
            first_frame(screen, game, time.monotonic())
            time.sleep(1)
            screen.tap("1 2")
            yield screen, game


def holdings(game: Process) -> tuple[float, int, int]:
    """Private MB, threads and open files, once the screen has settled."""
    time.sleep(4)
    folder = Path(f"/proc/{game.pid}")
    private = int((folder / "status").read_text().split("RssAnon:")[1].split()[0]) / 1024
    threads, files = (len(list((folder / name).iterdir())) for name in ("task", "fd"))
    return private, threads, files


def time_tap(screen: Screen, phones: list[Phone]) -> tuple[float, float]:
    for phone in phones:
        phone.follow()
    time.sleep(random.uniform(0.25, 0.3))
    page, before, start = phones[0].page, screen.grab(FLAG), time.monotonic()
    tap = phones[0].post(
        "/act" if page["legal"] else "/take-back", {"question": page["question"], "command": "stay"}
    )
    for phone in phones:
        phone.hear()
    on_phones = time.monotonic() - start
    while not changed(before, screen.grab(FLAG)) and time.monotonic() < start + 1:
        time.sleep(0.0005)
    on_screen = time.monotonic() - start
    if tap.getresponse().status != 200:
        sys.exit("the game refused a tap")
    tap.close()
    return 1000 * on_phones, 1000 * on_screen


def main() -> None:
    binary = sys.argv[1]
    rows = {}
    with at_set_up(binary) as (screen, game):
        screen.tap("3 4 5 6 7 8")
        rows["No room"] = holdings(game)
    with at_set_up(binary, "--phones", "127.0.0.1:0") as (screen, game):
        link = game.stdout.readline().decode().strip() if game.stdout else ""
        phones = [Phone(link, f"Guest {number}") for number in range(8)]
        time.sleep(1)
        for phone in phones:
            phone.follow()
        rows["Open, eight phones"] = holdings(game)
        while not phones[0].page["legal"]:
            screen.tap("Return")
            phones[0].follow()
        time.sleep(3)
        taps = [time_tap(screen, phones) for _ in range(TAPS)]
        screen.tap("Escape F4 2")
        _, threads, files = holdings(game)
    for name, (private, *counts) in rows.items():
        print(f"{name}: {private:.1f} MB private, {counts[0]} threads, {counts[1]} open files")
    print(f"Closed again: {threads} threads, {files} open files")
    for name, times in zip(("other phones", "big screen"), zip(*taps, strict=True), strict=True):
        slow = quantiles(times, n=100, method="inclusive")[-1]
        print(f"Tap to {name}: median {median(times):.1f} ms, 99th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
