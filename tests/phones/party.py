"""Whole games from real browsers against the real window. Usage: party.py BINARY SHOTS_FOLDER

Each phone reaches the game through a link of its own, under a name that is no secure context.
"""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
from window_bench import desktop, first_frame, running

BINARY, SHOTS = sys.argv[1], Path(sys.argv[2])
NAME = "party.test"
SIZES = [(320, 568), (430, 932), (667, 375)]
expect.set_options(timeout=30_000)


class Link:
    """Forwards a phone's connections from a loopback address of its own, until it is cut."""

    def __init__(self, game, number):
        self.game, self.source, self.is_cut = game, f"127.0.0.{number + 2}", False
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.host = f"{NAME}:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            phone, _ = self.listener.accept()
            address = (self.game.hostname, self.game.port)
            try:
                game = socket.create_connection(address, source_address=(self.source, 0))
            except OSError:
                phone.close()
                continue
            for ends in ((phone, game), (game, phone)):
                threading.Thread(target=self.copy, args=ends, daemon=True).start()

    def copy(self, source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and not self.is_cut:
                target.sendall(data.replace(self.host.encode(), self.game.netloc.encode()))
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


class Phone:
    def __init__(self, browser, link, number, locale):
        url = urlsplit(link)
        self.link, self.locale, self.seen = Link(url, number), locale, set()
        size = dict(zip(("width", "height"), SIZES[0], strict=True))
        self.context = browser.new_context(locale=locale, viewport=size, has_touch=True)
        self.faults = []
        self.context.on("request", self.note_request)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(f"http://{self.link.host}/#{url.fragment}")
        assert not self.page.evaluate("isSecureContext")

    def note_request(self, request):
        if urlsplit(request.url).netloc != self.link.host:
            self.faults.append(f"an outside request: {request.url}")

    def look(self, name):
        """Checks and photographs a screen at each size, the first time that it shows."""
        if name in self.seen:
            return
        self.seen.add(name)
        for width, height in SIZES:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.wait_for_function("() => [...document.images].every(it => it.naturalWidth)")
            self.page.screenshot(path=SHOTS / f"{self.locale}-{name}-{width}.png")
            assert self.page.evaluate("document.documentElement.scrollWidth") <= width, name
            for button in self.page.get_by_role("button").all():
                box = button.bounding_box()
                assert box["height"] >= 44 and box["y"] + box["height"] <= height, (name, width)

    def join(self, name):
        self.page.get_by_role("textbox").first.fill(name)
        self.look("join")
        self.page.get_by_role("button").tap()
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def state(self):
        script = """async () => (await fetch("/view", {
            headers: {Authorization: `Bearer ${localStorage.token}`}})).json()"""
        return self.page.evaluate(script)

    def choices(self):
        return self.page.locator(".choices button")

    def choose(self, place):
        self.choices().nth(place).tap()
        expect(self.choices()).to_have_count(0)


class Host:
    def __init__(self, screen, env, folder):
        self.screen, self.env, self.folder = screen, env, folder

    def press(self, keys):
        self.screen.tap(keys)

    def scan(self):
        shot = SHOTS / "window.png"
        subprocess.run(["import", "-window", "root", shot], env=self.env, check=True)
        read = subprocess.run(["zbarimg", "--quiet", "--raw", shot], capture_output=True, text=True)
        return read.stdout.strip()

    def saved(self, mode):
        return json.loads((self.folder / "saves" / f"{mode}.json").read_text())


@contextmanager
def window():
    with desktop() as (screen, _, env), tempfile.TemporaryDirectory() as folder:
        settings = {"animation_speed": "fast", "reduced_motion": True}
        Path(folder, "settings.json").write_text(json.dumps(settings))
        command = [BINARY, "--mute", "--seed", "5", "--data-dir", folder, "--phones", "127.0.0.1:0"]
        with running(command, env=env, stdout=subprocess.PIPE) as game:
            first_frame(screen, game, time.monotonic())
            time.sleep(1)
            yield Host(screen, env, Path(folder)), game


def join_all(browser, link, guests):
    phones = [Phone(browser, link, number, locale) for number, (_, locale) in enumerate(guests)]
    for phone, (name, _) in zip(phones, guests, strict=True):
        phone.join(name)
        expect(phone.page.locator(".message > img[src*=explorers]")).to_be_visible()
        phone.look("lobby")
    return phones


def survive_a_reload_a_second_tab_and_a_slip(ana):
    ana.page.reload()
    other_tab = ana.context.new_page()
    other_tab.goto(ana.page.url)
    expect(other_tab.locator(".choices button")).to_have_count(2)
    ana.choose(1)
    expect(other_tab.locator(".choices button")).to_have_count(0)
    other_tab.close()
    after_leaving = ana.page.locator("main").inner_html
    expect(ana.page.get_by_role("button")).to_be_enabled()
    seen = after_leaving()
    ana.page.get_by_role("button").tap()
    ana.choose(0)
    expect(ana.page.get_by_role("button")).to_be_enabled()
    assert after_leaving() == seen, "a glance tells the choice"
    ana.page.get_by_role("button").tap()


def survive_a_break(rui):
    rui.link.is_cut = True
    rui.choices().first.tap()
    expect(rui.page.get_by_role("alert")).to_be_visible()
    expect(rui.choices()).to_have_count(2)
    rui.look("offline")
    rui.link.is_cut = False
    expect(rui.page.get_by_role("alert")).to_be_hidden()
    expect(rui.choices()).to_have_count(2)


def cave(browser):
    with window() as (host, game):
        host.press("1 2 F4")
        link = host.scan()
        assert link == game.stdout.readline().decode().strip(), link
        guests = [("Maria Eduarda", "en-US"), ("<b>João</b>", "pt-BR"), ("Bia", "pt-BR")]
        ana, rui, bia = phones = join_all(browser, link, guests)
        host.press("Return Return Return")
        expect(ana.choices()).to_have_count(2)
        survive_a_reload_a_second_tab_and_a_slip(ana)
        survive_a_break(rui)
        late = Phone(browser, link, 3, "pt-BR")
        late.join("Tarde")
        late.look("no-seat")
        late.context.close()
        deadline = time.monotonic() + 600
        while not (view := ana.state()["view"])["over"]:
            assert time.monotonic() < deadline, view
            if view["cycle"] == 2 and bia in phones and view["waiting"]:
                bia.link.is_cut = True
                phones.remove(bia)
                # Pause, the room, her row, and on to no seat: the keyboard has it now.
                host.press("Escape F4 Up Up Return Escape Escape")
            for seat, phone in enumerate(phones):
                if seat in view["waiting"]:
                    expect(phone.choices()).to_have_count(2)
                    phone.look("cave" if not view["hazards"] else "cave-hazards")
                    phone.choose(int(len(view["rounds"]) > seat + 1))
                    phone.look("cave-chosen")
                elif view["waiting"] and not view["players"][seat]["inside"]:
                    phone.look("cave-out")
            if 2 in view["waiting"] and bia in phones:
                bia.choose(int(len(view["rounds"]) > 3))
            elif 2 in view["waiting"]:
                host.press("2" if len(view["rounds"]) > 3 else "1")
            elif not view["waiting"]:
                host.press("space" if view["rounds"] else "Return")
        for phone in phones:
            expect(phone.page.locator(".message > img[src*=trophy], [src*=flag]")).to_be_visible()
            phone.look("cave-over")
            assert not phone.faults, phone.faults
        records = [BINARY, "records", "--json", "--data-dir", host.folder]
        records = json.loads(subprocess.run(records, capture_output=True, check=True).stdout)
        scores = {record["name"]: record["score"] for record in records}
        assert scores == {player["name"]: player["banked"] for player in view["players"]}, scores
        assert list(scores.values()) != [0, 0, 0] and bia not in phones


def versus(browser):
    with window() as (host, _):
        host.press("1 5")
        left, right = phones = join_all(browser, host.scan(), [("Ana", "en"), ("Rui", "pt")])
        host.press("Return")
        for name, choices in (("versus-classes", (2, 0)), ("versus-throws", (1, 0))):
            for phone, place in zip(phones, choices, strict=True):
                expect(phone.choices()).to_have_count(3)
                phone.look(name)
                phone.choose(place)
        expect(left.page.get_by_text("600 HP")).to_be_visible()
        assert host.saved("versus")["duels"][0]["classes"] == ["mage", "warrior"]
        assert not left.faults + right.faults


def main():
    SHOTS.mkdir(parents=True, exist_ok=True)
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*quiet, rules]
        )
        cave(browser)
        versus(browser)
    print("phones: 2 passed, 0 failed")


main()
