import pytest
from browser.tabletop import Tabletop, launch
from playwright.sync_api import sync_playwright

from serving import Server


@pytest.fixture(scope="module")
def chromium():
    """For a module only, since Playwright keeps an event loop running in this thread."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def served(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("table") / "campaign.firstblow") as server:
        yield Tabletop(chromium, server), server.referee.get("/api/party")


@pytest.fixture
def table(served):
    """A campaign as good as new. Any script error, on any page, fails the test."""
    table, party = served
    yield table
    faults = table.clear()
    put_back(table.api, party)
    assert faults == []
    assert "Traceback" not in table.server.errors()


def put_back(api, party):
    for card in api.get("/api/fights"):
        if card["state"] != "prepared" or not card["shipped"]:
            api.send("DELETE", f"/api/fights/{card['id']}").raise_for_status()
    for seat in api.get("/api/seats")["seats"]:
        if seat["role"] != "referee":
            api.send("DELETE", f"/api/seats/{seat['id']}").raise_for_status()
    sheets = {sheet["id"]: sheet for sheet in party}
    for sheet in api.get("/api/party"):
        if sheet["id"] not in sheets:
            api.send("DELETE", f"/api/party/{sheet['id']}").raise_for_status()
        elif sheet != sheets[sheet["id"]]:
            api.put(f"/api/party/{sheet['id']}", sheets[sheet["id"]])
