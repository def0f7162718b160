"""A campaign's people, as the library and the terminal give them."""

from dataclasses import dataclass, field

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.camp import days_of
from firstblow.campaign.party.funnel import choices_of
from firstblow.campaign.party.rules.conditions import conditions_of
from firstblow.model.belongings import carried


@dataclass(frozen=True)
class Person:
    """`standing` is companion, hireling or known. `men` counts men-at-arms by kind."""

    name: str
    character_class: str
    level: int
    hp: int
    max_hp: int
    xp: int
    coin: int
    standing: str
    player: str | None
    employer: str | None
    loyalty: int | None
    men: dict[str, int]
    heir: str | None
    won: bool
    conditions: list[str]  # those that last
    spells_left: dict[int, int]  # slots, by the level of spell
    occupation: str | None = None
    class_choices: list[str] = field(default_factory=list)  # while it is to choose one
    items: dict[str, int] = field(default_factory=dict)  # the count or the charges left, by name


def people(campaign: OpenCampaign) -> list[Person]:
    campaign.catch_up()
    days = days_of(campaign, list(campaign.characters.values()))
    names = {each.id: each.name for each in campaign.characters.values()}
    return [
        Person(
            name=each.name,
            character_class=each.member["class"],
            level=each.level,
            hp=each.hp,
            max_hp=each.member["hp"],
            xp=each.xp,
            coin=each.coin,
            standing=each.standing,
            player=each.player or None,
            employer=names.get(each.employer),
            loyalty=each.member.get("loyalty"),
            men=dict(each.men),
            heir=each.heir or None,
            won=each.won,
            conditions=conditions_of(each),
            spells_left=dict(days[each.id].spells_left) if each.id in days else {},
            occupation=each.occupation or None,
            class_choices=choices_of(campaign, each),
            items=carried(each.lasting),
        )
        for each in campaign.characters.values()
    ]
