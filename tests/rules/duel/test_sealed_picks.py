"""Nothing tells of a pick before the reveal, and no undo lets one stand against a foe who has seen it."""

import json

import pytest
from rules.duel.duelling import AGG, DEC, DEF, TACTICS, blade, duel, joust

import firstblow


def outward(f):
    odds = f.odds(trials=20, seed=1)
    return f.question, f.log, f.summary(), f.combatants, odds.wins, odds.rounds


def short_duel(**keys):
    return duel(blade("Asa", hp=6), blade("Bren", hp=6), **keys)


def brens_pick(f):
    return next(each for each in TACTICS if f.said(f"Bren: {each}"))


def test_whatever_is_picked_the_fight_looks_the_same():
    first, *others = [outward(short_duel().picks(pick, None)) for pick in (*TACTICS, "yield")]
    assert others == [first] * 3
    assert outward(joust().picks("1, 4", None)) == outward(joust().picks("base, lower helm", None))


def test_the_odds_do_not_tell_the_monsters_pick():
    seeds = {brens_pick(short_duel(tactics="random", seed=seed).picks(AGG, None)): seed for seed in range(12)}
    odds = [short_duel(tactics="random", seed=seed).odds(trials=50, seed=1).wins for seed in seeds.values()]
    assert odds == [odds[0]] * 3


def test_either_may_pick_first_and_only_once():
    f = duel().picks(None, DEC)
    assert f.question.startswith("Asa to pick")
    with pytest.raises(firstblow.Refusal, match="Bren has picked already"):
        f.pick("Bren", AGG)
    assert f.picks(DEF, None).said("Asa: defensive; Bren: deceptive. Asa has the better of it.")


def test_a_refusal_does_not_repeat_what_was_typed_and_the_question_stays():
    f = duel()
    asked = f.question
    for words in ("agressiv", "de", "5", "aggressive, defensive"):
        with pytest.raises(firstblow.Refusal, match="not a clear pick; give one of aggressive, def"):
            f.pick("Asa", words)
    with pytest.raises(firstblow.Refusal, match="cannot be skipped"):
        f.skip()
    assert f.question == asked


def test_undoing_the_reveal_takes_back_both_and_redo_brings_back_both():
    f = duel()
    before = f.question, f.log
    after = f.picks(AGG, DEC).log
    f.undo()
    assert (f.question, f.log) == before
    f.redo()
    assert f.log == after


def test_so_does_undoing_a_reveal_that_came_of_leaving_a_side_to_the_program():
    f = duel().picks(AGG, None)
    f.auto("Red")
    f.undo()
    assert f.question.startswith("Asa and Bren to pick")


def test_the_monsters_pick_is_sealed_first(tmp_path):
    f = duel(tactics="random")
    with pytest.raises(firstblow.Refusal, match="Bren has picked already"):
        f.pick("Bren", AGG)
    assert len({brens_pick(duel(tactics="random").picks(each, None)) for each in TACTICS}) == 1
    f.save(tmp_path / "duel.json")
    twin = firstblow.resume(tmp_path / "duel.json")
    twin.pick("Asa", AGG)
    assert twin.log == f.picks(AGG, None).log


def test_once_seen_the_monster_picks_afresh_but_redo_restores_what_was_shown():
    f, seen = duel(tactics="random"), set()
    for _ in range(12):
        shown = f.picks(AGG, None).log
        seen.add(brens_pick(f))
        f.undo()
        f.redo()
        assert f.log == shown
        f.undo()
    assert seen == set(TACTICS)


def test_a_reveal_that_was_undone_in_format_1_comes_back_whole(tmp_path):
    """That format listed the undone entries one by one, with the first to be redone last."""
    f, path = duel(tactics="random"), tmp_path / "duel.json"
    shown = f.picks(AGG, None).log
    f.undo()
    f.save(path)
    saved = json.loads(path.read_text()) | {"format": 1, "checksum": None}
    saved["history"]["undone"] = saved["history"]["undone"][0]["tail"][0][::-1]
    path.write_text(json.dumps(saved))
    again = firstblow.resume(path)
    again.redo()
    assert again.log == shown
    again.undo()
    assert again.question == f.question


def test_a_ruling_between_the_picks_outlasts_the_undo_of_their_reveal():
    f = duel().picks(AGG, None)
    f.set_hp("Bren", 3)
    shown = f.picks(None, DEC).log
    f.undo()
    assert (f.question.startswith("Asa and Bren to pick"), f.hp("Bren")) == (True, 3)
    f.undo()
    assert f.hp("Bren") > 3
    f.redo()
    f.redo()
    assert f.log == shown
