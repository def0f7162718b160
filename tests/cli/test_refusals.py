"""Bad input is exit status 2, with the cause on standard error and nothing on standard output."""

import shlex
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("rol 2d6", "roll"),
        ("roll 2d6 --od", '"--odds"'),
        ("roll 2d6+", "column"),
        ("roll 2d6 --dice 3,7", "cannot show 7"),
        ("roll 2d6 --dice x", "as dice"),
        ("roll 2d6 --dice 7 --odds", "no --dice"),
        ("strike --rank Hro --target 8", 'did you mean "Hero"'),
        ("strike --rank '3 Men' --target 8", "only a Hero"),
        ("strike --rank Hero --target 8 --dice 13", "13"),
        ("play", "firstblow example"),
        ("play --resume", "no fight to resume"),
        ("play eustace --resume", "not a saved fight"),
        ("play eustac", 'did you mean "eustace"'),
        ("play eustace.toml", 'did you mean "eustace"'),
        ("play skirmsh.toml", 'did you mean "skirmish.toml"'),
        ("play skirmish", 'did you mean "skirmish.toml"'),
        ("play folder", "is a folder"),
        ("play ''", "the examples are"),
        pytest.param(f"play {'x' * 300}/y", "no file", id="long name"),
        ("play bad.toml", "bad.toml, line 3"),
        ("play bad.json", "damaged"),
        ("play bad.json --seed 1", "its own rules and dice"),
        ("play eustace --auto-side brigants", 'did you mean "Brigands"'),
        ("play eustace --save folder", "name a file"),
        ("play eustace --save skirmish.toml", "already exists"),
        ("play eustace --save skirmish.toml/fight.json", "cannot save"),
        ("play eustace --rules chainmale", 'did you mean "chainmail"'),
        ("odds folder", "is a folder"),
        ("odds eustace -o moral=false", 'did you mean "morale"'),
        ("odds eustace -o morale", "lacks a value"),
        ("odds eustace --trials 0", "trials"),
        ("odds eustace --jobs 0", "jobs"),
        ("odds eustace --exact --trials 5", "not both"),
        ("example barow", 'did you mean "barrow"'),
        ("rules od", 'did you mean "odd"'),
        ("rules odd wepons", 'did you mean "weapons"'),
        ("rules odd gobln", 'did you mean "goblin"'),
    ],
)
def test_a_refusal_names_its_cause(run, command, said):
    Path("folder").mkdir()
    Path("bad.toml").write_text(Path("skirmish.toml").read_text().replace("listed", "lsited"))
    Path("bad.json").write_text('{"kind": "firstblow fi')
    done = run(*shlex.split(command), "--json")
    assert (done.status, done.out) == (2, "")
    assert said in done.err
