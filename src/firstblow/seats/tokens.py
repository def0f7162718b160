"""Who sits at the table. A seat has a random token, of which the campaign keeps only a digest."""

import hashlib
import secrets
from dataclasses import dataclass

from firstblow.campaign.campaign import OpenCampaign
from firstblow.errors import Missing, Refusal, plain, unknown
from firstblow.model.figure import NOBODY
from firstblow.store.records import Role, Seat, new_id
from firstblow.values import one_line
from firstblow.views.seats.aliases import aliases
from firstblow.views.seats.player_knowledge import Knowledge

MOST_SEATS = 100
PRINTED_LINKS_KEPT = 10  # so that a browser stays signed in through restarts


class NoSeat(Refusal):
    """The request has no token, or one that has been revoked."""


class Forbidden(Refusal):
    """This seat may not do that."""


@dataclass
class Claim:
    name: str
    player: str | None


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_token() -> str:
    return secrets.token_urlsafe(18)


@dataclass
class Champion:
    """A foe in a duel whose picks are made by hand. A player who claims one picks for it, and learns nothing more."""

    who: int
    name: str  # as the players know it
    key: str  # what a seat keeps of the claim, which no other figure of any fight has


class Seating:
    def __init__(self, campaign: OpenCampaign) -> None:
        self.campaign = campaign
        # It lets a player take a seat, until a seat is revoked or the server stops.
        self.invitation = _new_token()

    def seat_for(self, token: str) -> Seat | None:
        digest = _digest(token)
        return next((seat for seat in self.campaign.seats.values() if seat.digest == digest), None)

    def check_invited(self, key: str) -> None:
        if not secrets.compare_digest(_digest(key), _digest(self.invitation)):
            raise NoSeat("this invitation has run out; scan the referee's code again")

    def add(self, role: Role, name: str, characters: list[str]) -> tuple[Seat, str]:
        """The seat and its token, which cannot be had again."""
        with self.campaign.change():
            if len(self.campaign.seats) >= MOST_SEATS:
                raise Refusal(f"the table has {MOST_SEATS} seats already; the referee can revoke some")
            characters = list(dict.fromkeys(characters))
            if characters and role == "screen":
                raise Refusal("a shared screen only watches, so it has no characters")
            seat = Seat(new_id(), role, one_line(name, 40) or ", ".join(characters) or role.title(), "")
            self._give(seat, characters or self._dealt_to(name) * (role == "player"))
            return self._add(seat)

    def _dealt_to(self, player: str) -> list[str]:
        """Those whose sheets name that player, and whom nobody has claimed."""
        free = {claim.name for claim in self.claims() if claim.player is None}
        own = [
            each
            for each in self.campaign.characters.values()
            if each.player and plain(each.player) == plain(player)
        ]
        return [each.name for each in own if each.name in free]

    def current(self, seat: Seat) -> Seat:
        """Another server may have revoked it since the request came in."""
        if seat.id not in self.campaign.seats:
            raise NoSeat("this seat has been revoked")
        return self.campaign.seats[seat.id]

    def add_printed(self) -> str:
        with self.campaign.change():
            printed = [seat for seat in self.campaign.seats.values() if seat.printed]
            for seat in printed[: -PRINTED_LINKS_KEPT + 1]:
                self._drop(seat)
            return self._add(Seat(new_id(), "referee", "Referee", "", printed=True))[1]

    def _add(self, seat: Seat) -> tuple[Seat, str]:
        token = _new_token()
        seat.digest = _digest(token)
        self.campaign.seats[seat.id] = seat
        self.campaign.rows.put(seat)
        return seat, token

    def _drop(self, seat: Seat) -> None:
        self.campaign.rows.drop(self.campaign.seats.pop(seat.id))

    def revoke(self, id: str) -> None:
        """The invitation changes too, or the same phone could sit straight down again."""
        with self.campaign.change():
            if id not in self.campaign.seats:
                raise Missing("there is no such seat")
            self._drop(self.campaign.seats[id])
            self.invitation = _new_token()

    def parts(self, known: Knowledge) -> dict[int, str]:
        """The name by which each of the open fight's party is claimed. Renaming a figure does not change it."""
        ours = [figure for figure in known.figures if figure.side in known.party and figure.rider is None]
        names = aliases(ours, known.party, lambda figure: figure.forms[0][1].name)
        characters, party = self.campaign.characters, self.campaign.require_open_fight().card.party
        return names | {who: characters[id].name for id, who in party.items() if id in characters}

    def champions(self, known: Knowledge) -> list[Champion]:
        fight = self.campaign.require_open_fight().card.id
        return [
            Champion(each.id, known.names.figures[each.id], f"{fight}/{each.forms[0][0]}")
            for each in known.figures
            if each.side not in known.party
            and each.rival != NOBODY
            and known.fight.side_of(each).picks_by_hand
        ]

    def _on_offer(self) -> tuple[list[str], dict[str, str]]:
        """The open fight's party and the campaign's living; and each champion's key, by its name."""
        characters = self.campaign.characters.values()
        names = [each.name for each in characters if each.hp and each.standing != "known"]
        if (open_fight := self.campaign.open_fight) is None:
            return names, {}
        known = Knowledge(open_fight.state.fight, open_fight.state.hidden)
        names = [*self.parts(known).values(), *names]
        return names, {each.name: each.key for each in self.champions(known) if each.name not in names}

    def names_played(self, seat: Seat) -> list[str]:
        """Its characters, and its champion while that one's duel is on the table."""
        champions = self._on_offer()[1] if seat.champions else {}
        foes = [name for name, key in champions.items() if key in seat.champions]
        return list(dict.fromkeys([*seat.characters, *foes]))

    def claims(self) -> list[Claim]:
        """All that a player can pick, and who has each."""
        (names, champions), seats = self._on_offer(), self.campaign.seats.values()
        players = {name: seat.name for seat in seats for name in seat.characters}
        pickers = {key: seat.name for seat in seats for key in seat.champions}
        return [Claim(name, players.get(name)) for name in dict.fromkeys(names)] + [
            Claim(name, pickers.get(key)) for name, key in champions.items()
        ]

    def claim(self, seat: Seat, names: list[str]) -> None:
        with self.campaign.change():
            seat = self.current(seat)
            self._give(seat, list(dict.fromkeys(names)))
            self.campaign.rows.put(seat)

    def _give(self, seat: Seat, names: list[str]) -> None:
        claims, champions = {claim.name: claim.player for claim in self.claims()}, self._on_offer()[1]
        for name in names:
            is_held = champions[name] in seat.champions if name in champions else name in seat.characters
            if not is_held and name not in claims:
                raise unknown("character", name, claims)
            if not is_held and claims[name] is not None:
                raise Refusal(f"{claims[name]} is playing {name} already")
        seat.characters = [name for name in names if name not in champions]
        seat.champions = [champions[name] for name in names if name in champions]
