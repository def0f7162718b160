"""New people: one who is rolled up, and a new player's companions."""

from dataclasses import replace

from firstblow.campaign.character_sheet import check_room
from firstblow.campaign.party.outcome import Outcome
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.enums import OVERRULE
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import a_or_an, class_of, customs, xp_for
from firstblow.prep.new_character import draw_name, roll_character
from firstblow.store.party_changes import Arrival
from firstblow.store.records import Character, new_id
from firstblow.values import one_line

MOST_DRAWS = 20


def newcomer(
    pack: Pack,
    rules: str,
    everyone: list[Character],
    stream: Stream,
    name: str = "",
    kind: str = "",
    level: int = 1,
) -> Character:
    """`rules` is what its sheet calls the pack. A drawn name that is taken is drawn again, or at last numbered."""
    rolled = roll_character(pack, stream, one_line(name, 60), kind, level)
    member = rolled.member
    taken, first, number = {plain(each.name) for each in everyone}, member["name"], 1
    if not name and plain(first) in taken:
        drawn = (draw_name(pack, stream) for _ in range(MOST_DRAWS))
        member["name"] = next((each for each in drawn if plain(each) not in taken), first)
    while not name and plain(member["name"]) in taken:
        number += 1
        member["name"] = f"{first} {number}"
    check_room(member["name"], everyone)
    xp = xp_for(pack, class_of(pack, member), member["level"]) or 0
    won = customs(pack).wins_at(level)
    return Character(
        new_id(),
        member,
        rules=rules,
        xp=xp,
        coin=rolled.coin,
        gear=rolled.gear,
        won=won,
        occupation=rolled.occupation,
    )


def join(character: Character) -> Outcome:
    return Outcome([Arrival(character)], [f"{described(character)}, joins the party."])


def companions(
    pack: Pack, rules: str, everyone: list[Character], player: str, stream: Stream, anyway: bool = False
) -> Outcome:
    """Under OD&D a player rolls companions once. A funnel deals peasants of level 0."""
    player, level = player_name(player), 0 if customs(pack).occupations else 1
    if (
        customs(pack).companions_once
        and not anyway
        and any(plain(each.player) == plain(player) for each in everyone)
    ):
        raise Refusal(
            f"{player} has had companions; later characters are heirs, or people already known{OVERRULE}"
        )
    rolled: list[Character] = []
    for _ in range(parse_damage(customs(pack).companions).roll(stream)):
        rolled.append(replace(newcomer(pack, rules, everyone + rolled, stream, level=level), player=player))
    return Outcome(
        [Arrival(each) for each in rolled], [f"{player} plays {described(each)}." for each in rolled]
    )


def known_as(everyone: list[Character], name: str) -> Character | None:
    """By the whole of its name."""
    return next((each for each in everyone if plain(each.name) == plain(name)), None)


def described(character: Character) -> str:
    member = character.member
    kind = character.occupation if character.occupation and not member["level"] else member["class"].title()
    return f"{character.name}, {a_or_an(kind)} of level {member['level']} with {member['hp']} hp"


def player_name(name: str) -> str:
    if not one_line(name, 40):
        raise Refusal("give the player's name")
    return one_line(name, 40)
