"""A phone at a table that was started with --lan. It comes over loopback, but by a name that is not localhost."""

import pytest
from playwright.sync_api import expect

from browser.tabletop import DEN, Tabletop, button, hit_points, prompt, ready

from serving import Server

KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""


@pytest.fixture
def lan(tabletop, tmp_path):
    with Server(tmp_path / "campaign.firstblow", flags=["--lan", "--host-name", DEN]) as server:
        table = Tabletop(tabletop.browser, server)
        yield table
        for _, page in table.in_use:
            page.context.close()
        assert (table.faults, server.stop()) == ([], 0)


def test_a_phone_joins_by_the_invitation_and_plays_on_after_sleeping(lan):
    lan.example("Eustace")
    invitation, origin = lan.api.invitation(), f"http://{DEN}:{lan.server.port}"
    assert invitation.startswith(f"{origin}/join?key=")
    sam = lan.join("Sam", "Eustace")
    assert not sam.evaluate("isSecureContext")

    sam.add_init_script(KEEP_SOCKETS)
    for address in (invitation, origin):  # scanning the code again, and typing the address
        sam.goto(address)
        assert ready(sam).url == f"{origin}/play"
    lan.api.do("hp", who="Eustace", damage=1)
    expect(hit_points(sam, "Eustace")).to_have_text("19")

    # Asleep, its page is frozen and its socket dies with no word to either end.
    sam.evaluate("sockets.forEach((socket) => (socket.onmessage = socket.onclose = null))")
    power = sam.context.new_cdp_session(sam)
    power.send("Page.setWebLifecycleState", {"state": "frozen"})
    lan.api.do("hp", who="Eustace", damage=3)
    lan.play_until("Eustace at")
    power.send("Page.setWebLifecycleState", {"state": "active"})
    sam.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(hit_points(sam, "Eustace")).to_have_text("16")

    button(sam, "11").tap()
    expect(prompt(sam)).to_have_text("Eustace, damage to Swordsman")
    lan.api.do("hp", who="Eustace", damage=2)
    expect(hit_points(sam, "Eustace")).to_have_text("14")
    assert [seat["name"] for seat in lan.api.get("/api/seats") if seat["role"] == "player"] == ["Sam"]
