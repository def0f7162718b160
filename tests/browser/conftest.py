import pytest
from playwright.sync_api import sync_playwright

from browser.tabletop import Tabletop, launch

from serving import ForkedServer


@pytest.fixture(scope="package")
def tabletop(tmp_path_factory):
    """Not for the session, since Playwright keeps an event loop running in this thread."""
    campaign = tmp_path_factory.mktemp("table") / "campaign.firstblow"
    with ForkedServer(campaign) as server, sync_playwright() as playwright, launch(playwright) as browser:
        yield Tabletop(browser, server)


@pytest.fixture
def table(tabletop, tmp_path):
    """A new campaign, at the same address. Any script error, on any page, fails the test."""
    server = tabletop.server
    server.odds = False
    server.serve_another(tmp_path / "campaign.firstblow")
    logged = len(server.errors())
    yield tabletop
    assert tabletop.clear() == []
    assert "Traceback" not in server.errors()[logged:]
