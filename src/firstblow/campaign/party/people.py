"""A campaign's people, as the library and the terminal give them."""

from dataclasses import dataclass

from firstblow.campaign.campaign import OpenCampaign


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


def people(campaign: OpenCampaign) -> list[Person]:
    campaign.catch_up()
    names = {each.id: each.name for each in campaign.characters.values()}
    return [
        Person(
            name=each.name,
            character_class=each.member["class"],
            level=each.member.get("level", 1),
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
        )
        for each in campaign.characters.values()
    ]
