"""Whole games from real browsers against the real window. Usage: party.py BINARY"""

import sys
import time
from collections.abc import Callable

from playwright.sync_api import Browser, expect

from rig import Host, Phone, chromium, window


def wait_until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, f"still waiting until {what}"
        time.sleep(0.1)


def join_all(browser: Browser, link: str, guests: dict[str, str]) -> list[Phone]:
    phones = []
    for name, locale in guests.items():
        phones.append(Phone(browser, link, locale))
        phones[-1].join(name)
        expect(phones[-1].page.locator(".message > img[src*=explorers]")).to_be_visible()
    return phones


def start(host: Host, phone: Phone) -> None:
    """Through the set-up and the introduction, to the first question."""

    def is_asked() -> bool:
        host.press("Return")
        return bool(phone.state()["legal"])

    wait_until("the phones are asked", is_asked)


def survive_a_reload_a_second_tab_and_a_slip(ana: Phone) -> None:
    ana.page.reload()
    other_tab = ana.context.new_page()
    other_tab.goto(ana.page.url)
    expect(other_tab.locator(".choices button")).to_have_count(2)
    glances = []
    for place in (1, 0):
        ana.choose(place)
        expect(other_tab.locator(".choices button")).to_have_count(0)
        take_back = ana.page.locator(".message button")
        expect(take_back).to_be_enabled()
        glances.append(ana.page.locator("main").inner_html())
        ana.tap(take_back)
        expect(ana.choices()).to_have_count(2)
    assert glances[0] == glances[1], "a glance tells the choice"
    other_tab.close()


def survive_a_double_tap(bia: Phone) -> None:
    """Its second half lands on "Take back". The page's clock stands, however slow the machine."""
    bia.page.evaluate("() => { performance.now = () => 0 }")
    bia.choose(0)
    bia.tap(bia.page.locator(".message button"))
    bia.wait_to_tap()
    bia.page.reload()
    expect(bia.page.locator(".message button")).to_be_enabled()
    bia.tap(bia.page.locator(".message button"))
    expect(bia.choices()).to_have_count(2)


def survive_a_break(rui: Phone) -> None:
    rui.link.is_cut = True
    rui.tap(rui.choices().first)
    expect(rui.page.get_by_role("alert")).to_be_visible()
    expect(rui.choices()).to_have_count(2)
    rui.link.is_cut = False
    expect(rui.page.get_by_role("alert")).to_be_hidden()
    assert rui.state()["legal"], "a tap that was told as lost has counted"


def survive_news_in_the_middle_of_a_tap(ana: Phone, rui: Phone) -> None:
    ana.choices().first.hover()
    ana.page.mouse.down()
    rui.choose(0)
    expect(ana.page.locator(".mark")).to_have_count(1)
    ana.wait_to_tap()
    ana.page.mouse.up()
    wait_until("the tap counts", lambda: ana.state()["view"]["chosen"])


def cave(browser: Browser, host: Host) -> None:
    host.press("1 2 F4")
    guests = {"Maria Eduarda": "en-US", "<b>João</b>": "pt-BR", "Bia": "pt-BR"}
    ana, rui, bia = phones = join_all(browser, host.scan(), guests)
    start(host, ana)
    survive_a_reload_a_second_tab_and_a_slip(ana)
    survive_a_double_tap(bia)
    survive_a_break(rui)
    survive_news_in_the_middle_of_a_tap(ana, rui)
    deadline = time.monotonic() + 600
    while not (view := ana.state()["view"])["over"]:
        assert time.monotonic() < deadline, view
        if not view["waiting"]:
            host.press("space" if view["rounds"] else "Return")
        elif view["cycle"] == 2 and bia in phones:
            phones.remove(bia)
            bia.put_away()
            # Pause, the room, her row, and on to no seat: the keyboard has it now.
            host.press("Escape F4 Up Return Escape Escape")
        else:
            seat = view["waiting"][0]
            leaves = len(view["rounds"]) > 1 + seat % 2
            if seat < len(phones):
                phones[seat].choose(int(leaves))
            else:
                host.press("2" if leaves else "1")
    for phone in phones:
        expect(phone.page.locator("[src*=trophy], [src*=flag]")).to_be_visible()
        phone.put_away()
    banks = {player["name"]: player["banked"] for player in view["players"]}
    assert list(banks) == list(guests) and any(banks.values()) and bia not in phones
    wait_until("the records hold every bank", lambda: host.scores() == banks)


def versus(browser: Browser, host: Host) -> None:
    host.press("1 5")
    left, right = phones = join_all(browser, host.scan(), {"Ana": "en", "Rui": "pt"})
    host.press("Return")
    for choices in (("mage", "warrior"), ("paper", "rock")):
        for phone, choice in zip(phones, choices, strict=True):
            expect(phone.choices().locator(f"[src*={choice}]")).to_be_visible()
            phone.choose(phone.state()["legal"].index(choice))
    expect(right.page.get_by_text("600 HP")).to_be_visible()
    assert host.saved("versus")["duels"][0]["classes"] == ["mage", "warrior"]
    left.put_away()
    right.put_away()


def main() -> None:
    with chromium() as browser:
        for test in (cave, versus):
            with window(sys.argv[1]) as host:
                test(browser, host)
            print(f"test phones::{test.__name__} ... ok", flush=True)


if __name__ == "__main__":
    main()
