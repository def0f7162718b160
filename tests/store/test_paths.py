"""A campaign opens wherever the system can open a file."""

import sqlite3
from contextlib import closing
from pathlib import PosixPath, PureWindowsPath

import pytest

from firstblow.campaign.campaign import OpenCampaign
from firstblow.store.database import StorageTrouble, back_up, explained


class Share(PosixPath):
    """A local path that begins with two slashes, and that is spelt as Windows spells one on a network."""

    def resolve(self):
        return self

    def as_uri(self):
        return PureWindowsPath(self).as_uri()


@pytest.mark.parametrize("name", ["campaign", "what? #1 %41.firstblow", "file:x?mode=ro", ":memory:"])
def test_a_campaign_is_kept_and_backed_up_on_a_path_that_begins_with_two_slashes(tmp_path, name):
    path = Share(f"/{tmp_path}/{name}")
    with closing(OpenCampaign(path)) as campaign:
        party = list(campaign.characters)
    back_up(path, path.with_name("copy"))
    assert {each.name for each in tmp_path.iterdir()} == {name, "copy"}
    with closing(OpenCampaign(tmp_path / "copy")) as copy:
        assert list(copy.characters) == party


@pytest.mark.parametrize("code", ["SQLITE_PERM", "SQLITE_PROTOCOL", "SQLITE_NOLFS", "SQLITE_LOCKED"])
def test_trouble_with_where_it_is_kept_is_not_called_damage(tmp_path, code):
    error = sqlite3.OperationalError("the reason")
    error.sqlite_errorname = code
    with pytest.raises(StorageTrouble, match=r"cannot be used \(the reason\)"), explained(tmp_path):
        raise error
