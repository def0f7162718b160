"""Chromium's pages round a real server: the referee's, players' phones and a shared screen."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE_MS = 30_000  # nothing is timed, so this only ends a test that would hang
DESK = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Chromium's own panels, and its drawing through a pretended GPU, take as long as our pages do. It heeds only the
# last list of features, so those of Playwright's that matter here are named again.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "RenderDocument,PaintHolding,HttpsUpgrades,OptimizationHints,NetworkTimeServiceQuerying,MediaRouter,"
    "PreconnectToSearch,AimEnabled,LensOverlay,AutofillServerCommunication,Translate"
)
DEN = "den.test"  # this machine by another name, so that a page is as little trusted as one on a real network
FLAGS = [
    f"--host-resolver-rules=MAP {DEN} 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={UNUSED}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    "--disable-lcd-text",
]
ANSWERED = f"""(asked) => new Promise((done, fail) => {{
  const look = () => live.dataset.question !== asked && done();
  live.addEventListener("shown", look);
  setTimeout(() => fail(new Error(`nothing came of it: ${{toast.textContent}}`)), {PATIENCE_MS});
  look();
}})"""

# A test acts the instant that it sees a change, where a person would first have read it.
HAS_READ = """for (const act of ["keydown", "input", "click"])
  addEventListener(act, () => window.live && !window.isHasty && (live.readAt = 0), true)"""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    named = os.environ.get("FIRSTBLOW_CHROMIUM")
    places = [named] if named else [*CHROMIUMS, playwright.chromium.executable_path]
    found = next(filter(None, map(shutil.which, places)), None)
    assert found, f"no Chromium at {', '.join(places)}: run scripts/test, or set FIRSTBLOW_CHROMIUM"
    return playwright.chromium.launch(executable_path=found, args=FLAGS)


class Tabletop:
    """`faults` gathers every page's script errors and breaches of the content security policy."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.in_use, self.spare, self.faults = [], [], []

    @property
    def api(self):
        return self.server.referee

    def work_out_odds(self):
        self.server.odds = True
        self.server.restart()

    def page(self, link, signed_in_by=None, **options):
        """Pages are used again from test to test, since opening one is the slowest thing that a test does."""
        found = next((each for each in self.spare if each[0] == options), None)
        if found:
            self.spare.remove(found)
        page = found[1] if found else self._new_page(options)
        self.in_use.append((options, page))
        if signed_in_by:
            page.request.get(signed_in_by, max_redirects=0)
        page.goto(link)
        return page

    def _new_page(self, options):
        context = self.browser.new_context(base_url=self.server.url, **(DESK | options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HAS_READ)
        context.on("weberror", lambda event: self.faults.append(str(event.error)))
        context.on("console", self._hear)
        return context.new_page()

    def _hear(self, message):
        refusal = "Failed to load resource" in message.text or "WebSocket connection" in message.text
        late_icon = "from origin 'null'" in message.text  # fetched after its page was left
        if message.type == "error" and not late_icon and (not refusal or "status of 5" in message.text):
            self.faults.append(message.text)

    def referee(self, path="/", **options):
        return ready(self.page(path, self.api.link, **options))

    def phone(self, name, *characters, **options):
        link = self.api.seat("player", *characters, name=name).link
        return ready(self.page("/play", link, **PHONE, **options))

    def join(self, name, *characters):
        """As a player does, by the link in the QR code."""
        page = self.page(self.api.invitation(), **PHONE)
        for character in characters:
            page.get_by_label(character).check()
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join the table").tap()
        return ready(page)

    def screen(self, **options):
        return ready(self.page(self.api.seat("screen").link, **options))

    def example(self, words):
        card = next(
            each for each in self.api.get("/api/fights") if each["shipped"] and words in each["title"]
        )
        return self.api.post(f"/api/fights/{card['id']}/open")["id"]

    def play_until(self, heading):
        """Takes what is proposed and rolls low, so that nobody is hit, until the prompt begins so."""
        for _ in range(200):
            prompt = self.api.fight()["prompt"]
            if prompt["heading"].startswith(heading):
                return
            roll = prompt["roll"]
            self.api.do("answer", **({"dice": [roll["least"]]} if roll and roll["check"] else {}))
        raise AssertionError(f"the fight never came to {heading}")

    def clear(self):
        """Returns the faults since it was last cleared."""
        for _, page in self.in_use:
            page.unroute_all()
            page.context.set_offline(False)
            page.goto("about:blank")
            page.context.clear_cookies()
        faults = self.faults
        self.in_use, self.spare, self.faults = [], self.spare + self.in_use, []
        return faults


def ready(page):
    page.locator("body[data-ready]").wait_for(state="attached")
    return page


def prompt(page):
    return page.locator("#prompt h2")


def row(page, name):
    return page.locator(".figure").filter(has=page.get_by_text(name, exact=True))


def hit_points(page, name):
    return row(page, name).locator(".hp b")


def letter(page, name):
    return row(page, name).locator("[data-key]").get_attribute("data-key")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seal(phone, tactic):
    phone.get_by_role("button", name=tactic).filter(has=phone.get_by_text(tactic, exact=True)).tap()


def press(page, keys):
    """And wait until the page shows what came of it."""
    asked = page.evaluate("live.dataset.question")
    page.keyboard.type(keys)
    page.evaluate(ANSWERED, asked)


@contextmanager
def slow_answer(page):
    """The page's next answer does not reach the server until the block ends."""
    held = []
    page.route("**/api/fight/answer", lambda route: route.continue_() if held[1:] else held.append(route))
    yield
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held.append("released")
    held[0].continue_()
