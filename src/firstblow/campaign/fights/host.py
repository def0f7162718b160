"""A campaign as the host of its open fight."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign, Stale
from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.setup import Setup
from firstblow.errors import Refusal
from firstblow.packs.toml.document import TomlTable
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import Host
from firstblow.play.names import one_of
from firstblow.store.records import FightCard


class CampaignHost(Host):
    """Of the campaign's open fight. Each entry is committed, with the wounds that it brings to the party."""

    def __init__(self, campaign: OpenCampaign) -> None:
        self.campaign, self.library = campaign, campaign.rows
        self._fight, self._turn = campaign.require_open_fight().card.id, campaign.require_open_fight().turn

    @property
    def state(self) -> FightState:
        open_fight = self.campaign.open_fight
        if open_fight is None or open_fight.card.id != self._fight:
            raise Stale("this fight has been paused; resume it to go on")
        return open_fight.state

    @contextmanager
    def change(self) -> Iterator[None]:
        """Another screen may be playing too, and dice that were meant for one roll must not count for another."""
        try:
            with self.campaign.play() as open_fight:
                if open_fight.state is self.state and open_fight.turn != self._turn:
                    raise Stale("the fight has moved on elsewhere, so that was not entered")
                if open_fight.card.settled:
                    raise Refusal("this fight is settled; take the settlement back before changing it")
                yield
        finally:
            self._turn = self.campaign.open_fight.turn if self.campaign.open_fight else ""

    def neighbours(self) -> list[TomlTable]:
        """Rooms that are near in the key are taken to be near on the map."""
        card, shelf = self.campaign.require_open_fight().card, self.campaign.adventures
        room = shelf.room_of(card)
        if room is None:
            return []
        adventure = shelf.get(card.adventure)
        places = adventure.places()
        here = places.index(room)
        rooms = [each for _, each in sorted(enumerate(places), key=lambda pair: abs(pair[0] - here))]
        return [each.member for room in [*rooms, adventure.wandering] for each in room.residents]

    def after_undo(self) -> None:
        self.campaign.require_open_fight().tolls.after_undo()

    def after_redo(self) -> None:
        self.campaign.require_open_fight().tolls.after_redo()

    def after_reset(self) -> None:
        self.campaign.require_open_fight().tolls.after_reset()


def start_on(
    campaign: OpenCampaign, setup: Setup, party: Sequence[str] | None
) -> tuple[CampaignHost, list[str]]:
    """With notes on what was guessed. The fight that was open is paused."""
    campaign.catch_up()
    if party is not None:
        setup = replace(setup, party=list(party))
    notes = catalogue.preview(campaign, setup).notes
    catalogue.prepare(campaign, setup, start=True)
    return CampaignHost(campaign), notes


def resume_on(campaign: OpenCampaign, title: str) -> tuple[CampaignHost, list[str]]:
    """With what has changed meanwhile. With no title it is the open one, or else the last that was paused."""
    campaign.catch_up()
    paused = [card for card in campaign.cards.values() if card.recipe is None and not card.outcome]
    if campaign.open_fight is not None and not campaign.open_fight.card.outcome:
        paused.append(campaign.open_fight.card)
    if not paused:
        raise Refusal("the campaign has no fight to go on with")
    _, heard = catalogue.resume_fight(campaign, titled(paused, title).id)
    return CampaignHost(campaign), heard


def titled(cards: list[FightCard], title: str) -> FightCard:
    """The last of that title, or with none the last of all."""
    latest = cards[::-1]
    return latest[one_of("fight", title, [card.title for card in latest]) if title else 0]
