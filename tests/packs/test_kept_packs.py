"""A saved fight's own copy of its pack."""

from copy import deepcopy

from firstblow.packs.loader import kept_pack, load_pack


def test_fights_that_kept_the_same_house_rules_share_one_pack_and_no_others_do():
    table = load_pack("odd").table | {"title": "Ours"}
    first = kept_pack("ours", table)
    assert kept_pack("ours", deepcopy(table)) is first
    assert kept_pack("ours", table | {"title": "Theirs"}).data.title == "Theirs"
    assert kept_pack("theirs", table).name == "theirs"
