"""Answering the open question from a seat. A player's words are read in the players' names for things."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.mustering import whole_party
from firstblow.campaign.party.characters import character_named
from firstblow.campaign.party.rules.day import Day
from firstblow.errors import Refusal, plain
from firstblow.model.enums import Action
from firstblow.model.figure import Figure
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
)
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import one_of, zone_named
from firstblow.play.order_requests import request_for
from firstblow.play.requests import OrderRequest
from firstblow.seats.scenes import Scenes
from firstblow.seats.tokens import Forbidden
from firstblow.store.records import Character, Seat


def _within_what_was_granted(request: OrderRequest, standing: list[OrderRequest]) -> OrderRequest:
    """A player may send back what the referee put in an order. A flank or a rear holds only against the same foes."""
    alike = [
        each
        for each in standing
        if each.action is request.action
        and set(request.targets or each.targets or ()) <= set(each.targets or ())
    ]
    if request.anyway and sum(each.anyway for each in alike) < len(standing):
        raise Forbidden("only the referee can overrule")
    if request.only and not all(each.only and each.targets == request.targets for each in standing):
        raise Forbidden("only the referee can name whom an area catches")
    is_feat = request.action is Action.FEAT or request.feat is not None
    if is_feat and sum(each.feat == request.feat for each in alike) < len(standing):
        raise Forbidden("the referee enters a fantastic strike's terms")
    if request.facing is not None and all(each.facing is not request.facing for each in standing):
        raise Forbidden("the referee enters who has a flank or a rear")
    holds = sum(each.facing is request.facing for each in alike) == len(standing)
    return request if holds else replace(request, facing=None)


class SeatPermissions:
    def __init__(self, live: LiveFight, scenes: Scenes, seat: Seat) -> None:
        self.live, self.state = live, live.state
        self.scenes = scenes
        self.open_fight = scenes.open_fight
        self.is_referee = seat.role == "referee"
        asked = self.state.open_question() if self.is_referee else scenes.seen_by(seat)[1]
        if asked is None:
            raise Forbidden("nothing is being asked of this seat")
        self.asked: Question = asked

    def answer(
        self, dice: Sequence[int] | None, yes: bool | None, target: str | None, choice: str | None
    ) -> None:
        if sum(given is not None for given in (dice, yes, target, choice)) > 1:
            raise Refusal(
                "answer with dice, with yes or no, with a target or with a choice, but not with several"
            )
        if yes is not None and isinstance(self.asked, RollQuestion) and not self.is_referee:
            raise Forbidden("only the referee can rule on a roll")
        if dice is not None:
            self.live.answer(tuple(dice))
        elif yes is not None:
            self.live.answer(yes)
        elif target is not None:
            self._aim(target)
        elif choice is not None:
            self._choose(choice)
        elif isinstance(self.asked, SealedQuestion):
            self.pick(None, [])
        elif isinstance(self.asked, OrdersQuestion) and not self.is_referee:
            self._be_ready(self.asked)
        else:
            self.live.answer()

    def pick(self, who: str | None, words: Sequence[str]) -> None:
        """A seat is asked only about its own figures, so it can pick for no other."""
        if not isinstance(self.asked, SealedQuestion):
            raise Refusal("no sealed choice is due")
        pickers = self.scenes.in_turn(self.asked)
        named = self.state.names() if self.is_referee else self.scenes.known.names
        names = [named.figures[each.who] for each in pickers]
        place = 0 if who is None else one_of("figure that this seat picks for", who, names)
        self.live.pick(self.state.fight.figures[pickers[place].who].name, ", ".join(words))

    def _choose(self, choice: str) -> None:
        if not isinstance(self.asked, ChoiceQuestion):
            raise Refusal("no choice is due")
        self.live.answer(choice)

    def _aim(self, target: str) -> None:
        if not isinstance(self.asked, TargetQuestion):
            raise Refusal("no blow is waiting for a target")
        if not self.is_referee:
            names = [self.scenes.known.names.figures[foe] for foe in self.asked.foes]
            target = self.state.fight.figures[self.asked.foes[one_of("target", target, names)]].name
        self.live.answer(target)

    def _be_ready(self, asked: OrdersQuestion) -> None:
        """The declaration closes by itself only when every figure in it has a player who is ready."""
        ready = set(self.open_fight.card.ready) | {order.who for order in asked.orders}
        self.open_fight.card.ready = sorted(ready)
        if all(order.who in ready for order in self.state.declaration().orders):
            self.live.answer()

    def order(self, who: Sequence[str], request: OrderRequest) -> list[str]:
        """Returns any warnings."""
        if self.is_referee:
            return self.live.order(who, request)
        named, request = self._players_order(who, request)
        with self._in_players_names():
            return self.live.order(named, request)

    def _players_order(self, who: Sequence[str], request: OrderRequest) -> tuple[list[str], OrderRequest]:
        if not isinstance(self.asked, OrdersQuestion):
            raise Forbidden("orders are given when the party declares")
        orders = {order.who: order for order in self.asked.orders}
        own = [self.state.fight.figures[who] for who in orders]
        figures = [self._seen(name) for name in who] or own
        if not set(figures) <= set(own):
            names = self.scenes.known.names.listed(figure.id for figure in own)
            raise Forbidden(f"this seat gives orders only to {names}")
        if request.action in (Action.CAST, Action.USE, Action.DRAW) and not all(
            self.scenes.known.is_ours(each.id) for each in figures
        ):
            raise Forbidden("the referee says what a charmed foe casts, uses or draws")
        standing = [
            request_for(self.state.fight, self.scenes.known.names, orders[each.id]) for each in figures
        ]
        request = _within_what_was_granted(request, standing)
        self._check_words(figures, request)
        targets = None if request.targets is None else [self._seen(name).name for name in request.targets]
        parries = [self._seen(name).name for name in request.parries]
        return [figure.name for figure in figures], replace(request, targets=targets, parries=parries)

    def _check_words(self, figures: list[Figure], request: OrderRequest) -> None:
        """A refusal that quotes the player must not be put into their names: a zone "Orc 3" would become "Orc 2"."""
        if request.zone is not None:
            zone_named(self.state.fight, request.zone)
        if request.weapon is not None and request.action is Action.DRAW:
            for figure in figures:
                one_of("weapon", request.weapon, [weapon.name for weapon in figure.creature.weapons])

    def _seen(self, name: str) -> Figure:
        known = self.scenes.known
        return known.figures[one_of("figure", name, [known.names.figures[each.id] for each in known.figures])]

    @contextmanager
    def _in_players_names(self) -> Iterator[None]:
        """The rules refuse in the referee's numbering, which could show that a figure is missing from theirs."""
        known = self.scenes.known
        aliases = {figure.name: known.names.figures[figure.id] for figure in known.figures}
        pattern = "|".join(
            rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(aliases, key=len, reverse=True)
        )
        try:
            yield
        except Refusal as refusal:
            raise type(refusal)(re.sub(pattern, lambda found: aliases[found[0]], str(refusal))) from None


def own_character(campaign: OpenCampaign, seat: Seat, id: str) -> Character:
    """A player has only the seat's own, and is not told whether any other exists."""
    named = (each for each in campaign.characters.values() if each.name == id)
    found = campaign.characters.get(id) or next(named, None)
    if seat.role != "referee" and (found is None or found.name not in seat.characters):
        raise Forbidden("that is not one of your characters")
    return character_named(campaign, id)


def comrade(campaign: OpenCampaign, seat: Seat, text: str) -> Character:
    """A player can name only those who are with the party."""
    if seat.role == "referee":
        return character_named(campaign, text)
    party = whole_party(campaign)
    by_id = next((each for each in party if each.id == text), None)
    return by_id or party[one_of("member of the party", text, [each.name for each in party])]


def why_not_at_leisure(campaign: OpenCampaign, seat: Seat, one: Character) -> str:
    """In a fight an item or a spell takes a turn, so only the referee may pass that by."""
    if seat.role == "referee":
        return ""
    card = None if campaign.open_fight is None else campaign.open_fight.card
    if card is not None and not card.outcome and one.id in card.party:
        return f"{one.name} is in a fight, where everything takes a turn"
    return f"{one.name} is dead" if one.dead else ""


def why_not_prepare(campaign: OpenCampaign, seat: Seat, one: Character, day: Day) -> str:
    """Spells are chosen once a day, and the first that is cast settles the choice."""
    if seat.role != "referee" and day.has_cast():
        return f"{one.name} has cast today, and prepares again after a night's rest"
    return why_not_at_leisure(campaign, seat, one)


def why_not_forget(seat: Seat, one: Character, day: Day, spells: list[str]) -> str:
    """Spells that take no slots are known, and not chosen afresh each day."""
    dropped = {plain(each.name) for each in day.prepared} - set(map(plain, spells))
    if seat.role != "referee" and dropped and not day.slots:
        return f"only the referee can take away a spell that {one.name} knows"
    return ""


def forbid(reason: str) -> None:
    if reason:
        raise Forbidden(reason)
