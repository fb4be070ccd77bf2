"""Checks every screen of the phones' page at each size, in both languages.

Usage: screens.py BINARY [--shots]. With --shots it also photographs them, into target/shots/phones.
The real game serves the page; the views are made up, to be as crowded as they can get.
"""

import sys

from playwright.sync_api import Browser, expect

from rig import Json, Phone, chromium, window

NAME = "Maria da Conceiç"
SEAT = {"name": NAME, "seat": 0, "look": 3, "over": False, "winners": [], "chosen": False}
EXPLORER = {"name": NAME, "inside": True, "carried": 24, "banked": 137}
CAVE = SEAT | {
    "screen": "cave",
    "players": [EXPLORER | {"inside": seat not in (2, 5)} for seat in range(8)],
    "looks": [3, 0, 1, 2, 4, 5, 6, 7],
    "asked": [0, 1, 3, 4, 6, 7],
    "waiting": [0, 3, 7],
    "cycle": 3,
    "cycles": 5,
    "path": 12,
    "lost_worth": 10,
    "hazards": ["snakes", "fire"],
    "hazard_kinds": ["rockslide", "snakes", "mummies", "spiders", "fire"],
    "seconds_left": 15,
}
CALM: Json = {"asked": [], "waiting": [], "seconds_left": None, "lost_worth": 0}
VERSUS = SEAT | {"screen": "versus", "names": [NAME, "Rui"], "wins": [1, 2], "duel": None}
FIGHTERS = [{"class": kind, "hp": 700, "max_hp": 900} for kind in ("mage", "archer")]
DUEL = VERSUS | {"duel": {"fighters": FIGHTERS}}
CHOSEN = {"chosen": True, "can_take_back": True}
# Each screen's view, and its choices.
SCREENS: dict[str, tuple[Json, str]] = {
    "lobby": (SEAT | {"screen": "lobby"}, ""),
    "no-seat": ({"screen": "waiting", "name": NAME}, ""),
    "cave-chosen": (CAVE | CHOSEN, ""),
    "cave-watch": (CAVE | CALM, ""),
    "cave-out": (CAVE | {"seat": 2}, ""),
    "cave-done": (CAVE | {"seat": 2, "cycle": 5}, ""),
    "cave-won": (CAVE | CALM | {"over": True, "winners": [0]}, ""),
    "cave-over": (CAVE | CALM | {"over": True, "winners": [1]}, ""),
    "versus-classes": (VERSUS, "warrior archer mage"),
    "versus-throws": (DUEL, "rock paper scissors"),
    "versus-chosen": (DUEL | CHOSEN, ""),
    "cave": (CAVE, "stay leave"),
}


def tour(browser: Browser, link: str, locale: str, photograph: bool) -> None:
    phone = Phone(browser, link.partition("#")[0] + "#WRONG", locale)
    page, alert = phone.page, phone.page.get_by_role("alert")
    expect(page.get_by_role("button")).to_be_visible()
    phone.look("join", photograph)
    phone.submit(NAME)
    expect(alert).to_be_visible()
    phone.look("wrong-code", photograph)
    page.get_by_role("textbox").last.fill(link.partition("#")[2].lower())
    phone.join(locale)

    state: Json = {}
    page.route("**/view?after=0", lambda route: route.fulfill(json=state))
    for name, (view, legal) in SCREENS.items():
        state.update(version=1_000, question=1, view=view, legal=legal.split())
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        phone.look(name, photograph)
    page.route("**/view?*", lambda route: route.abort())
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(alert).to_be_visible()
    phone.look("offline", photograph)
    phone.put_away()


def main() -> None:
    with chromium() as browser, window(sys.argv[1]) as host:
        host.press("1 2 F4")
        link = host.scan()
        for locale in ("pt-BR", "en"):
            tour(browser, link, locale, "--shots" in sys.argv)
            print(f"test phones::screens_in_{locale} ... ok", flush=True)


if __name__ == "__main__":
    main()
