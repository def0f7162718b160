"""New levels, and the class that one of level 0 takes."""

from dataclasses import replace

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.party.outcome import Outcome
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.play.names import one_of
from firstblow.prep.class_rules import a_or_an, class_choices, class_of, customs, is_classless, xp_for
from firstblow.prep.hit_dice import hit_dice_at, roll_new_dice, rolls_afresh
from firstblow.prep.kits import SHOPPING, kit_of
from firstblow.prep.preparing import first_spells, most_known
from firstblow.store.party_changes import Edited, Gain, Won, make
from firstblow.store.records import Character
from firstblow.views.text.wording import listed


def advance(pack: Pack, character: Character, stream: Stream, shown: int | None = None) -> Outcome:
    """Each level that its experience has earned. One with no class must choose one first.

    `shown` is what the player's own hit dice show for the first of them.
    """
    kind, outcome, now = class_of(pack, character.member), Outcome(), {character.id: character}
    if is_classless(kind):
        choices = class_choices(pack, character.member, character.xp)
        return Outcome([], [f"{character.name} is to choose a class: {', '.join(choices)}."] * bool(choices))
    while _has_earned_a_level(pack, now[character.id]):
        outcome.extend(step := rise(pack, now[character.id], stream, shown))
        shown = None
        for change in step.changes:
            make(change, now)
        if customs(pack).one_level_at_a_time:
            break
    return outcome


def rise(pack: Pack, character: Character, stream: Stream, shown: int | None = None) -> Outcome:
    """A level adds a hit die. Ruling: where all are rolled again instead, it gains at least 1 hit point."""
    rules, member = customs(pack), member_now(character)
    level, before = member.get("level", 1) + 1, member["hp"]
    if rolls_afresh(pack, member, level):
        dice = hit_dice_at(pack, member, level)
        total = dice.roll(stream) if shown is None else dice.read([shown]).total
        gained, working = max(int(rules.rerolls_hit_dice), total - before), f"{total} on {dice.text}"
    else:
        gained, working = roll_new_dice(pack, member, level, stream, shown)
    line = f"{character.name} rises to level {level}, with {before + gained} hp{f' ({working})' * bool(working)}."
    outcome = Outcome([Gain(character.id, level=1, max_hp=gained)], [line])
    if member.get("prepared") and (most := most_known(pack, member | {"level": level})):
        outcome.lines.append(f"{character.name} may now know {most} spells.")
    if level in class_of(pack, member).raises_abilities:
        outcome.lines.append(f"{character.name} may add 2 points to ability scores, raising none past 20.")
    if rules.wins_at(level) and not character.won:
        outcome.extend(Outcome([Won(character.id)], [f"{character.name} has won the game."]))
    return outcome


def choose_class(
    pack: Pack, character: Character, called: str, stream: Stream, shown: int | None = None
) -> Outcome:
    """It keeps what it carries, gains its class's magic, and adds that class's hit die."""
    choices = [] if character.dead else class_choices(pack, character.member, character.xp)
    if not choices:
        raise Refusal(f"{character.name} has no class to choose: {_why_not(pack, character)}")
    called = choices[one_of(f"class for {character.name}", called, choices)]
    key = pack.key("classes", called)
    kit = {
        name: each
        for name, each in kit_of(pack.data.classes[key], called, stream).items()
        if name not in SHOPPING
    }
    taken = kit | {"class": key, "level": 0}
    outcome = Outcome(
        [Edited(character.id, taken, {})], [f"{character.name} becomes {a_or_an(called.title())}."]
    )
    outcome.extend(advance(pack, replace(character, member=character.member | taken), stream, shown))
    if spells := first_spells(pack, character.member | taken | {"level": 1}, stream):
        knows = f"{character.name} knows {listed(spells['prepared'])}."
        outcome.extend(Outcome([Edited(character.id, spells, {})], [knows]))
    return outcome


def _has_earned_a_level(pack: Pack, character: Character) -> bool:
    needs = xp_for(pack, class_of(pack, character.member), character.level + 1)
    return needs is not None and character.xp >= needs


def _why_not(pack: Pack, character: Character) -> str:
    kind = class_of(pack, character.member)
    if character.dead or not is_classless(kind):
        return "the dead take none" if character.dead else "one has been chosen"
    return f"that takes {xp_for(pack, kind, 1)} experience, and {character.name} has {character.xp}"
