"""The real window with its host, and phones that are real browsers.

Each phone reaches the game through a link of its own, under a name that is no secure context.
"""

import json
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from playwright.sync_api import Browser, Locator, Request, expect, sync_playwright

from window_bench import Process, Screen, desktop, first_frame, running

NAME = "party.test"
SIZES = [(320, 568), (430, 932), (667, 375), (568, 320)]
SHOTS = Path(__file__).parents[2] / "target/shots/phones"
# What is wrong with a screen: parts that are off it or spill their words, and small buttons.
FLAWS = """() => [...document.querySelectorAll("main *, #notice")].filter(part => {
    const box = part.getBoundingClientRect();
    const isOff = box.left < 0 || box.right > innerWidth || box.bottom > innerHeight + 1;
    const spills = part.matches(".words, small, h2") && part.scrollWidth > part.clientWidth;
    return isOff || spills || (part.matches("button") && box.height < 44);
}).map(part => `${part.localName}.${part.className}`)"""
Json = dict[str, Any]

expect.set_options(timeout=30_000)
signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as for Ctrl-C.


class Link:
    """Forwards a phone's connections from a loopback address of its own, unless it is cut."""

    def __init__(self, game: SplitResult, source: str) -> None:
        self.game, self.source, self.is_cut = game, source, False
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.host = f"{NAME}:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        while True:
            phone, _ = self.listener.accept()
            address = (self.game.hostname, self.game.port or 80)
            try:
                game = socket.create_connection(address, source_address=(self.source, 0))
            except OSError:
                phone.close()
                continue
            for ends in ((phone, game), (game, phone)):
                threading.Thread(target=self.copy, args=ends, daemon=True).start()

    def copy(self, source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            while (data := source.recv(65536)) and not self.is_cut:
                target.sendall(data.replace(self.host.encode(), self.game.netloc.encode()))
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


class Phone:
    count = 0

    def __init__(self, browser: Browser, link: str, locale: str) -> None:
        Phone.count += 1
        url = urlsplit(link)
        self.link, self.locale = Link(url, f"127.0.0.{Phone.count + 1}"), locale
        self.faults: list[str] = []
        self.tapped_at = 0.0
        self.context = browser.new_context(
            locale=locale, viewport={"width": 320, "height": 568}, has_touch=True
        )
        self.context.on("request", self.note_request)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(f"http://{self.link.host}/#{url.fragment}")
        assert not self.page.evaluate("isSecureContext")

    def note_request(self, request: Request) -> None:
        if urlsplit(request.url).netloc != self.link.host:
            self.faults.append(f"an outside request: {request.url}")

    def put_away(self) -> None:
        self.context.close()
        assert not self.faults, "\n".join(self.faults)

    def look(self, name: str, photograph: bool) -> None:
        """Checks the screen at each size."""
        for width, height in SIZES:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.wait_for_function("() => [...document.images].every(it => it.naturalWidth)")
            self.page.evaluate("document.fonts.ready")
            if photograph:
                self.page.screenshot(path=SHOTS / f"{self.locale}-{width}-{name}.png")
            if flaws := self.page.evaluate(FLAWS):
                self.faults.append(f"{name} in {self.locale} at {width}: {flaws}")

    def submit(self, name: str) -> None:
        self.page.get_by_role("textbox").first.fill(name)
        self.page.get_by_role("button").tap()

    def join(self, name: str) -> None:
        self.submit(name)
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def state(self, after: int = 0) -> Json:
        """What the game is sending to this phone."""
        script = """async after => (await fetch(`/view?after=${after}`, {
            headers: {Authorization: `Bearer ${localStorage.token}`}})).json()"""
        state: Json = self.page.evaluate(script, after)
        return state

    def choices(self) -> Locator:
        return self.page.locator(".choices button")

    def wait_to_tap(self) -> None:
        """The page takes two taps within 0.4 s for one."""
        time.sleep(max(0, self.tapped_at + 0.45 - time.monotonic()))

    def tap(self, button: Locator) -> None:
        self.wait_to_tap()
        button.tap()
        self.tapped_at = time.monotonic()

    def choose(self, place: int) -> None:
        """Returns once the game has the choice. The page says "chosen" before that."""
        state = asked = self.state()
        with self.page.expect_response("**/act") as answer:
            self.tap(self.choices().nth(place))
        assert answer.value.ok
        while state["legal"] and state["question"] == asked["question"]:
            state = self.state(state["version"])


@dataclass
class Host:
    binary: str
    game: Process
    screen: Screen
    env: dict[str, str]
    folder: Path

    def press(self, keys: str) -> None:
        self.screen.tap(keys)

    def scan(self) -> str:
        """Reads the QR code off a screenshot."""
        shot = SHOTS / "window.png"
        for _ in range(20):
            subprocess.run(["import", "-window", "root", shot], env=self.env, check=True)
            command = ["zbarimg", "--quiet", "--nodbus", "--raw", "-Sdisable", "-Sqrcode.enable"]
            if link := subprocess.run([*command, shot], capture_output=True).stdout:
                assert self.game.stdout and link == self.game.stdout.readline()
                return link.decode().strip()
            time.sleep(0.5)
        raise AssertionError(f"there is no QR code in {shot}")

    def saved(self, mode: str) -> Json:
        game: Json = json.loads((self.folder / "saves" / f"{mode}.json").read_text())
        return game

    def scores(self) -> dict[str, int]:
        command = [self.binary, "records", "--json", "--data-dir", str(self.folder)]
        return {it["name"]: it["score"] for it in json.loads(subprocess.check_output(command))}


@contextmanager
def window(binary: str) -> Iterator[Host]:
    SHOTS.mkdir(parents=True, exist_ok=True)
    with desktop() as (screen, _, env), tempfile.TemporaryDirectory() as folder:
        settings = {"animation_speed": "fast", "reduced_motion": True}
        Path(folder, "settings.json").write_text(json.dumps(settings))
        command = [binary, "--mute", "--seed", "5", "--data-dir", folder, "--phones", "127.0.0.1:0"]
        with running(command, env=env, stdout=subprocess.PIPE) as game:
            first_frame(screen, game, time.monotonic())
            time.sleep(1)
            yield Host(binary, game, screen, env, Path(folder))


@contextmanager
def chromium() -> Iterator[Browser]:
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=[*quiet, rules])
