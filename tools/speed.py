#!/usr/bin/env python3
"""Measure the game, and print the tables of docs/contributing/speed.md.

With --only frames, each game's frames are also listed by screen.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from late_duel import late_duel
from window_bench import cpu_seconds, desktop, first_frame, private_memory, running

DOOM = "chocolate-doom -iwad freedoom1.wad -window -geometry 960x720 -nomouse -nogui"
DOOM_KEYS = "Escape Return Return Return Shift_L Shift_L Escape"
FIGURES = {
    "first_frame_ms": "First frame, ms",
    "key_ms": "Key to pixels, ms",
    "idle_cpu_pct": "CPU while waiting, %",
    "peak_private_mb": "Private memory, MB",
}
FRAME_BUDGET_MS = 16.7
# Shift does nothing, and lets the opening animation end.
WAIT = " Shift_L" * 4

DUEL = {
    "format": 1,
    "mode": "arena",
    "class": "archer",
    "duels": [{"rival": "warrior", "turns": [{"player": "rock", "rival": "paper"}]}],
}
CAVE = {
    "format": 1,
    "mode": "cave",
    "players": ["Killa", "Bento", "Iara", "Davi", "Conceição", "João", "Luz", "Rui"],
    "rules": {"cycles": 5, "hazards": 5, "lost_treasure": True},
    "rounds": [{"card": card} for card in (9, "snakes", 14, "lost_treasure", "fire", 11)],
}


@dataclass
class Place:
    """A screen on which the game waits for the player, and a key that it answers."""

    name: str
    key: str = ""
    save: dict[str, object] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    moves: str = "1 1 2 Return"

    def keys(self) -> str:
        return "F3" + WAIT if self.save else ""

    def command(self, binary: str, folder: Path, **settings: object) -> list[str]:
        (folder / "settings.json").write_text(json.dumps(settings))
        if self.save:
            saves = folder / ("modded-saves" if "--assets" in self.flags else "saves")
            saves.mkdir()
            (saves / f"{self.save['mode']}.json").write_text(json.dumps(self.save))
        flags = ["--seed", "1", "--renderer", "software", *self.flags]
        return [binary, "--data-dir", str(folder), *flags]


PLACES = [
    Place("Main menu", "Down"),
    Place("Duel", "Right", DUEL),
    # Secret choices have no focus to move, so the key opens and closes the pause menu.
    Place("Cave, 8 players", "Escape", CAVE),
]
# Where each minute of play begins, the keys that lead there, and a screen that it must reach.
GAMES = {
    "arena": (Place("Arena"), "1 1", "Battle"),
    "cave": (PLACES[2], "F3", "CaveExpedition"),
    "rescue": (Place("Rescue"), "1 3", "Camp"),
    "adventure": (Place("Adventure"), "1 4", "CardDuel"),
    "versus": (Place("Versus", moves="1 2 8 9 Return"), "1 5 Return", "Battle"),
}
LATE_DUEL = "late-duel"


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    print("\n| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def window_bench(command: list[str], key: str, setup_keys: str) -> dict[str, float]:
    tool = Path(__file__).with_name("window_bench.py")
    options = ["--runs", "1", "--key", key, "--setup-keys", setup_keys]
    output = subprocess.check_output([sys.executable, str(tool), *options, "--", *command])
    report: dict[str, float] = json.loads(output)
    if not report["key_ms"]:
        sys.exit(f"{command[0]} never answered {key}; is the machine busy?")
    if report["missed_presses"]:
        print(f"{command[0]} missed {report['missed_presses']} presses of {key}", file=sys.stderr)
    return report


def compare(binary: str, rounds: int) -> None:
    """Rounds are interleaved, so that a busy moment of the machine costs both alike."""
    runs: dict[str, list[dict[str, float]]] = defaultdict(list)
    for _ in range(rounds):
        runs["chocolate-doom"].append(window_bench(DOOM.split(), "Down", DOOM_KEYS))
        for place in PLACES:
            with tempfile.TemporaryDirectory() as folder:
                command = place.command(binary, Path(folder))
                runs[place.name].append(window_bench(command, place.key, place.keys()))
    rows = []
    for figure, title in FIGURES.items():
        doom, *ours = (median(run[figure] for run in found) for found in runs.values())
        rows.append([title, f"{doom:.1f}", *(f"{n:.1f} ({n / doom:.2f}×)" for n in ours)])
    print_table(["", *runs], rows)


def resting_cpu(binary: str, place: Place, minimised: bool, seconds: float) -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        desktop() as (screen, _, env),
        running(["openbox", "--sm-disable"], env=env, stderr=subprocess.DEVNULL),
    ):
        time.sleep(1)
        command = place.command(binary, Path(folder), reduced_motion=not minimised)
        with running(command, env=env) as game:
            first_frame(screen, game, time.monotonic())
            time.sleep(1)
            screen.tap(place.keys())
            if minimised:
                minimise = "xdotool search --name ^PTP-RPG$ windowminimize --sync"
                subprocess.run(minimise.split(), env=env, check=True)
            time.sleep(3)
            before = cpu_seconds(game)
            time.sleep(seconds)
            return 100 * (cpu_seconds(game) - before) / seconds


def rest(binary: str, seconds: float) -> None:
    rows = [
        [title, *(f"{resting_cpu(binary, place, minimised, seconds):.2f}" for place in PLACES)]
        for title, minimised in (("Minimised", True), ("Reduced motion", False))
    ]
    print_table(["CPU at rest, %", *(place.name for place in PLACES)], rows)


def play(
    binary: str, place: Place, keys: str, seconds: float
) -> tuple[list[tuple[float, str]], float]:
    """Press keys at a person's pace. Returns each frame's ms and screen, and the peak memory."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, desktop() as (screen, _, env):
        times = Path(folder, "frames")
        command = [*place.command(binary, Path(folder)), "--frame-times", str(times)]
        with running(command, env=env) as game:
            first_frame(screen, game, time.monotonic())
            with private_memory(game) as peak:
                time.sleep(1)
                screen.tap(keys)
                end = time.monotonic() + seconds
                while time.monotonic() < end:
                    screen.tap(chance.choice(place.moves.split()))
        lines = (line.split() for line in times.read_text().splitlines())
        return [(int(micros) / 1000, scene) for micros, scene in lines], peak.megabytes


def late_place(binary: str, assets: str) -> Place:
    save = late_duel(binary, Path(assets))
    return Place("A late card duel", save=save, flags=["--assets", assets])


def frames(binary: str, games: list[str], seconds: float, by_screen: bool) -> None:
    rows = []
    for game in games:
        with tempfile.TemporaryDirectory() as assets:
            place, keys, goal = GAMES.get(game) or (late_place(binary, assets), "F3", "CardDuel")
            found, peak = play(binary, place, keys, seconds)
        if all(scene != goal for _, scene in found):
            sys.exit(f"{place.name} never reached the screen {goal}")
        for only in ["", *(sorted({scene for _, scene in found}) if by_screen else [])]:
            times = sorted(ms for ms, scene in found if only in ("", scene))
            slow = sum(ms > FRAME_BUDGET_MS for ms in times)
            marks = [
                f"{ms:.1f}" for ms in (median(times), times[len(times) * 99 // 100], times[-1])
            ]
            title, memory = (f"- {only}", "") if only else (place.name, f"{peak:.1f}")
            rows.append([title, str(len(times)), *marks, str(slow), memory])
    heads = ["Frames", "Median, ms", "99th percentile", "Longest", "Over 16.7 ms"]
    print_table([f"{seconds:.0f} s of", *heads, "Private memory, MB"], rows)


def main() -> None:
    games = [*GAMES, LATE_DUEL]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["compare", "rest", "frames"])
    parser.add_argument("--rounds", type=int, default=3, help="of the comparison")
    parser.add_argument("--seconds", type=float, default=60, help="of play; a third of it at rest")
    parser.add_argument("--game", choices=games, action="append", help="whose frames to time")
    parser.add_argument("binary", type=os.path.abspath)
    args = parser.parse_args()
    os.environ["PATH"] += ":/usr/games"
    if args.only in (None, "compare"):
        compare(args.binary, args.rounds)
    if args.only in (None, "rest"):
        rest(args.binary, args.seconds / 3)
    if args.only in (None, "frames"):
        frames(args.binary, args.game or games, args.seconds, by_screen=bool(args.only))


if __name__ == "__main__":
    main()
