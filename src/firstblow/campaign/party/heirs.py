"""Where a player's characters come from: companions at the start, and then heirs and people already known."""

from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import check_room
from firstblow.campaign.party.characters import character_named, chronicle, keep, known_as, pack_of
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.enums import OVERRULE
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import Pack
from firstblow.prep.new_character import class_of, customs, roll_coin, roll_member, xp_for
from firstblow.store.records import Character, new_id, one_line


def newcomer(
    campaign: OpenCampaign,
    pack: Pack,
    rules: str,
    stream: Stream,
    name: str = "",
    kind: str = "",
    level: int = 1,
) -> Character:
    """Not yet kept. A name that was drawn, and is taken, gets a number."""
    member = roll_member(pack, stream, one_line(name, 60), kind, level)
    everyone = list(campaign.characters.values())
    taken, first, number = {plain(each.name) for each in everyone}, member["name"], 1
    while not name and plain(member["name"]) in taken:
        number += 1
        member["name"] = f"{first} {number}"
    check_room(member["name"], everyone)
    xp = xp_for(pack, class_of(pack, member), level) or 0
    won = level >= customs(pack).winning_level
    return Character(new_id(), member, rules=rules, xp=xp, coin=roll_coin(pack, stream), won=won)


def described(character: Character) -> str:
    member = character.member
    return f"{character.name}, a {member['class'].title()} of level {member['level']} with {member['hp']} hp"


def roll_up(
    campaign: OpenCampaign, rules: str, stream: Stream, name: str, kind: str, level: int
) -> Character:
    with campaign.change():
        character = newcomer(campaign, load_pack(rules, campaign.folder), rules, stream, name, kind, level)
        keep(campaign, character)
        chronicle(campaign, f"{described(character)}, joins the party.")
    return character


def roll_companions(
    campaign: OpenCampaign, player: str, rules: str, stream: Stream, anyway: bool
) -> list[str]:
    with campaign.change():
        pack, player = load_pack(rules, campaign.folder), _player(player)
        if not anyway and any(plain(each.player) == plain(player) for each in campaign.characters.values()):
            raise Refusal(
                f"{player} has had companions; later characters are heirs, or people already known{OVERRULE}"
            )
        lines = []
        for _ in range(parse_damage(customs(pack).companions).roll(stream)):
            character = replace(newcomer(campaign, pack, rules, stream), player=player)
            keep(campaign, character)
            lines += chronicle(campaign, f"{player} plays {described(character)}.")
    return lines


def take_up(campaign: OpenCampaign, who: str, player: str) -> list[str]:
    """A hireling, or somebody known, becomes a player's own."""
    with campaign.change():
        character = character_named(campaign, who)
        if character.standing == "companion" or not character.hp:
            raise Refusal(f"{character.name} is {'a companion already' if character.hp else 'dead'}")
        _hand_to(_player(player), character)
        keep(campaign, character)
        return chronicle(campaign, f"{character.player} now plays {character.name}.")


def name_heir(campaign: OpenCampaign, who: str, heir: str) -> list[str]:
    with campaign.change():
        character = character_named(campaign, who)
        if not character.hp or not one_line(heir, 60):
            raise Refusal(
                "give the heir's name" if character.hp else f"{character.name} is dead, and it is too late"
            )
        character.heir = one_line(heir, 60)
        keep(campaign, character)
        return chronicle(campaign, f"{character.name} names {character.heir} as heir.")


def inherit(campaign: OpenCampaign, who: str, stream: Stream, kind: str) -> list[str]:
    """An heir who is not yet known to the campaign starts at level 1."""
    with campaign.change():
        dead = character_named(campaign, who)
        if dead.hp or not dead.heir:
            raise Refusal(f"{dead.name} {'is alive' if dead.hp else 'has named no heir, and so all is lost'}")
        pack = pack_of(campaign, dead)
        known = known_as(campaign, dead.heir)
        heir = known or replace(newcomer(campaign, pack, dead.rules, stream, dead.heir, kind), coin=0)
        if not heir.hp:
            raise Refusal(f"{heir.name}, the heir, is dead too")
        tax = max(0, dead.coin) * customs(pack).heir_tax // 100
        legacy = max(0, dead.coin) - tax
        arms = [dead.member[key] for key in ("weapon", "spare", "armour") if "+" in dead.member.get(key, "")]
        heir.coin, heir.gear = heir.coin + legacy, ", ".join(filter(None, [heir.gear, *arms, dead.gear]))
        heir.men = {
            troops: heir.men.get(troops, 0) + dead.men.get(troops, 0) for troops in heir.men | dead.men
        }
        _hand_to(heir.player or dead.player, heir)
        dead.coin, dead.gear, dead.heir, dead.men = 0, "", "", {}
        keep(campaign, dead, heir)
        return chronicle(
            campaign, f"{described(heir)}, inherits {legacy:,} coins from {dead.name}, after {tax:,} in tax."
        )


def _hand_to(player: str, character: Character) -> None:
    character.standing, character.player, character.employer = "companion", player, ""
    character.member.pop("loyalty", None)


def _player(name: str) -> str:
    if not one_line(name, 40):
        raise Refusal("give the player's name")
    return one_line(name, 40)
