"""What becomes of a sheet that follows its campaign to another game."""

from typing import Any

from firstblow.campaign.party.outcome import Outcome
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import class_of, customs, xp_for
from firstblow.store.party_changes import Edited
from firstblow.store.records import Character, Points
from firstblow.views.text.wording import listed

IN_DCC = {"dexterity": "agility", "constitution": "stamina", "charisma": "personality"}
COUNTERPARTS = IN_DCC | {theirs: ours for ours, theirs in IN_DCC.items()}


def carry_over(character: Character, old: Pack, new: Pack) -> Outcome:
    """It keeps its level and its way to the next, and its scores take the new game's names."""
    if old.data.campaign is None or new.data.campaign is None:
        return Outcome()
    scores, used = character.abilities, customs(new).abilities
    names = {each: COUNTERPARTS[each] for each in scores if each not in used and each in COUNTERPARTS}
    names = {each: other for each, other in names.items() if other in used and other not in scores}
    fields: dict[str, Any] = {
        **_experience(character, old, new),
        "spent": _renamed(character.spent, names),
        "lost": _renamed(character.lost, names),
    }
    fields = {key: value for key, value in fields.items() if value != getattr(character, key)}
    member = {"abilities": _renamed(scores, names)} if names else {}
    said = [f"{character.xp:,} experience becomes {fields['xp']:,}"] if "xp" in fields else []
    idle = [each for each in scores if each in customs(old).abilities and names.get(each, each) not in used]
    said += [f"{each.title()} no longer counts" for each in idle]
    return Outcome(
        [Edited(character.id, member, fields)] if member or fields else [],
        [f"For {character.name}, {listed(said)}."] if said and not character.dead else [],
    )


def _renamed(points: Points, names: dict[str, str]) -> Points:
    return {names.get(ability, ability): each for ability, each in points.items()}


def _experience(character: Character, old: Pack, new: Pack) -> dict[str, Any]:
    """While it earns no more, it is always counted from the first game's, so that no rounding adds up."""
    earned, span = character.xp_as_earned, _span(old, character)
    if not earned or (earned["level"], _recounted(earned, span)) != (character.level, character.xp):
        earned = {"xp": character.xp, "level": character.level, "start": span[0], "end": span[1]}
    xp = _recounted(earned, _span(new, character))
    return {"xp": xp, "xp_as_earned": {} if xp == earned["xp"] else earned}


def _recounted(earned: dict[str, int], span: tuple[int, int]) -> int:
    """The games count it so differently that 2,000 is level 2 in one and level 10 in another."""
    (start, end), (new_start, new_end) = (earned["start"], earned["end"]), span
    if (start, end) == span:
        return earned["xp"]
    way = min(max(earned["xp"], start), end) - start
    return new_start + (way * (new_end - new_start) // (end - start) if end > start else 0)


def _span(pack: Pack, character: Character) -> tuple[int, int]:
    """The experience for its level and for the next, which is no more where there is none."""
    kind, level = class_of(pack, character.member), character.level
    start = xp_for(pack, kind, level) or 0
    return start, xp_for(pack, kind, level + 1) or start
