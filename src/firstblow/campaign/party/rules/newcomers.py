"""New people: one who is rolled up, and a new player's companions."""

from dataclasses import replace

from firstblow.campaign.character_sheet import check_room
from firstblow.campaign.party.outcome import Outcome
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.enums import OVERRULE
from firstblow.packs.pack import Pack
from firstblow.prep.new_character import class_of, customs, roll_coin, roll_member, xp_for
from firstblow.store.party_changes import Arrival
from firstblow.store.records import Character, new_id, one_line


def newcomer(
    pack: Pack,
    rules: str,
    everyone: list[Character],
    stream: Stream,
    name: str = "",
    kind: str = "",
    level: int = 1,
) -> Character:
    """`rules` is what its sheet calls the pack. A name that was drawn, and is taken, gets a number."""
    member = roll_member(pack, stream, one_line(name, 60), kind, level)
    taken, first, number = {plain(each.name) for each in everyone}, member["name"], 1
    while not name and plain(member["name"]) in taken:
        number += 1
        member["name"] = f"{first} {number}"
    check_room(member["name"], everyone)
    xp = xp_for(pack, class_of(pack, member), level) or 0
    won = level >= customs(pack).winning_level
    return Character(new_id(), member, rules=rules, xp=xp, coin=roll_coin(pack, stream), won=won)


def join(character: Character) -> Outcome:
    return Outcome([Arrival(character)], [f"{described(character)}, joins the party."])


def companions(
    pack: Pack, rules: str, everyone: list[Character], player: str, stream: Stream, anyway: bool = False
) -> Outcome:
    """A player rolls companions once."""
    player = player_name(player)
    if not anyway and any(plain(each.player) == plain(player) for each in everyone):
        raise Refusal(
            f"{player} has had companions; later characters are heirs, or people already known{OVERRULE}"
        )
    rolled: list[Character] = []
    for _ in range(parse_damage(customs(pack).companions).roll(stream)):
        rolled.append(replace(newcomer(pack, rules, everyone + rolled, stream), player=player))
    return Outcome(
        [Arrival(each) for each in rolled], [f"{player} plays {described(each)}." for each in rolled]
    )


def known_as(everyone: list[Character], name: str) -> Character | None:
    """By the whole of its name."""
    return next((each for each in everyone if plain(each.name) == plain(name)), None)


def described(character: Character) -> str:
    member = character.member
    return f"{character.name}, a {member['class'].title()} of level {member['level']} with {member['hp']} hp"


def player_name(name: str) -> str:
    if not one_line(name, 40):
        raise Refusal("give the player's name")
    return one_line(name, 40)
