import shutil

import pytest

from firstblow.campaign.campaign import OpenCampaign

from serving import ForkedServer
from web.desk import Desk


@pytest.fixture(scope="session")
def new_campaign(tmp_path_factory):
    path = tmp_path_factory.mktemp("new") / "new.firstblow"
    OpenCampaign(path).close()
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


@pytest.fixture
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("served") / "campaign.firstblow") as server:
        yield server
        assert "Traceback" not in server.errors()
