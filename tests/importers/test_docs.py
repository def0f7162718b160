"""The commands of the manual's section on importing do what it says."""

import re
import shlex
import sys
from pathlib import Path

import pytest
from importers.test_forms import OSE, SORCERER
from openpyxl import Workbook

import firstblow
from firstblow.cli.main import main

PAGE = (Path(__file__).parents[2] / "docs/adventures.md").read_text(encoding="utf-8")
SECTION = PAGE.partition("## Importing creatures")[2]


def test_its_commands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("module.txt").write_text(OSE, encoding="utf-8")
    Path("funnel.txt").write_text(SORCERER, encoding="utf-8")
    book = Workbook()
    for row in (["Name", "AC", "HD"], ["Fen dragon", 3, 7], ["Newt", 8, 1]):
        book.active.append(row)
    book.save("bestiary.xlsx")
    printed = []
    for line in re.search(r"```sh\n(.*?)```", SECTION, re.DOTALL)[1].splitlines():
        monkeypatch.setattr(sys, "argv", shlex.split(line, comments=True))
        with pytest.raises(SystemExit) as stop:
            main()
        assert not stop.value.code
        printed.append(capsys.readouterr().out)
    assert "Mire Hound" in printed[0]
    assert [(each.name, each.ac, each.hd) for each in firstblow.read_creatures(printed[-1]).creatures] == [
        ("Fen dragon", 3, 7)
    ]
    with firstblow.Campaign("home.firstblow") as campaign:
        assert ([each.name for each in campaign.library()], campaign.character("Tanner").level) == (
            ["Fen dragon", "Newt"],
            2,
        )
