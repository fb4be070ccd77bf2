"""An Adventure, saved as a late card duel begins, with a full deck and twenty charms."""

import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

RULES = Path(__file__).parents[1] / "assets/rules/2"
CHARMS, CARDS, LEAST_STEPS = 20, 30, 12
Entry = dict[str, Any]


def write_rules(assets: Path) -> None:
    """Few real runs carry so much, so these rules are generous."""

    def change(file: str, edit: Callable[[Entry], Entry]) -> None:
        entries = json.loads((RULES / file).read_text())
        target = assets / "rules/2" / file
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(json.dumps([entry | edit(entry) for entry in entries]))

    def armed(weapon: Entry) -> Entry:
        cards = json.loads((RULES / f"cards/{weapon['id']}.json").read_text())
        return {"hp": 9000, "deck": (weapon["deck"] + [card["id"] for card in cards])[:CARDS]}

    def generous(encounter: Entry) -> Entry:
        choices = encounter["choices"]
        return {"choices": [{"id": it["id"], "lucky": ["any_charm"] * 4} for it in choices]}

    change("weapons/weapons.json", armed)
    change("encounters/encounters.json", generous)


def journey(binary: str, assets: Path, seed: int) -> dict[str, object] | None:
    """Follows the game's own advice, until the duel or the end."""
    command = [
        binary,
        "--assets",
        str(assets),
        "--seed",
        str(seed),
        "play",
        "adventure",
        "--advise",
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        assert game.stdin and game.stdout
        for question in map(json.loads, game.stdout):
            if "game" in question:
                return None if question["over"] else dict(question["game"])
            view = question["view"]
            is_late = len(view["charms"]) >= CHARMS and view["steps"] >= LEAST_STEPS
            if is_late and "hand" in view.get("duel", {}):
                game.stdin.close()
            else:
                print(json.dumps(question["advice"]), file=game.stdin, flush=True)
    raise RuntimeError("the game refused these rules")


def late_duel(binary: str, assets: Path) -> dict[str, object]:
    """Writes its rules into `assets`, for --assets, and gives the save."""
    write_rules(assets)
    return next(game for seed in range(50) if (game := journey(binary, assets, seed)))
