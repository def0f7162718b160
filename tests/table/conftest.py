import shutil

import pytest

from firstblow.referee.table.table import Table

from serving import Server
from table.desk import Desk


@pytest.fixture(scope="session")
def new_campaign(tmp_path_factory):
    path = tmp_path_factory.mktemp("new") / "new.firstblow"
    Table(path).close()
    return path


@pytest.fixture
def campaign(new_campaign, tmp_path):
    return shutil.copy(new_campaign, tmp_path / "campaign.firstblow")


@pytest.fixture
def desk(campaign):
    with Desk(campaign) as desk:
        yield desk


@pytest.fixture
def referee(desk):
    return desk.referee


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared") / "campaign.firstblow") as server:
        yield server
        assert "Traceback" not in server.errors()


@pytest.fixture
def server(shared_server):
    """A real one. Tests share it, so each starts with no seats but the referee's and an unhurt party."""
    yield shared_server
    referee = shared_server.referee
    for seat in referee.get("/api/seats")["seats"]:
        if not seat["yours"]:
            referee.delete(f"/api/seats/{seat['id']}")
    referee.post("/api/fights/pause")
    referee.post("/api/party/heal")
    shared_server.http.cookies.clear()
