"""Who sits at the table. A seat has a random token, of which the campaign keeps only a digest."""

import hashlib
import secrets
from dataclasses import dataclass

from firstblow.errors import Refusal, unknown
from firstblow.model.words import Status
from firstblow.referee.table.table import Missing, Table
from firstblow.store.records import Role, Seat, new_id

MOST_SEATS = 100
PRINTED_LINKS_KEPT = 10  # so that a browser stays signed in through restarts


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


class Seating:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.invitation = (
            _new_token()
        )  # lets a player take a seat, until a seat is revoked or the server stops

    def seat_for(self, token: str) -> Seat | None:
        digest = _digest(token)
        return next((seat for seat in self.table.seats.values() if seat.digest == digest), None)

    def is_invited(self, key: str) -> bool:
        return secrets.compare_digest(_digest(key), _digest(self.invitation))

    def add(self, role: Role, name: str, characters: list[str]) -> tuple[Seat, str]:
        """The seat and its token, which cannot be had again."""
        with self.table.change():
            if len(self.table.seats) >= MOST_SEATS:
                raise Refusal(f"the table has {MOST_SEATS} seats already; the referee can revoke some")
            self._check_free(characters, None)
            name = " ".join("".join(each for each in name if each.isprintable()).split())[:40]
            return self._add(
                Seat(new_id(), role, name or ", ".join(characters) or role.title(), "", characters)
            )

    def add_printed(self) -> str:
        with self.table.change():
            printed = [seat for seat in self.table.seats.values() if seat.printed]
            for seat in printed[: -PRINTED_LINKS_KEPT + 1]:
                self._drop(seat)
            return self._add(Seat(new_id(), "referee", "Referee", "", printed=True))[1]

    def _add(self, seat: Seat) -> tuple[Seat, str]:
        token = _new_token()
        seat.digest = _digest(token)
        self.table.seats[seat.id] = seat
        self.table.campaign.put(seat)
        return seat, token

    def _drop(self, seat: Seat) -> None:
        self.table.campaign.drop(self.table.seats.pop(seat.id))

    def revoke(self, id: str) -> None:
        """The invitation changes too, or the same phone could sit straight down again."""
        with self.table.change():
            if id not in self.table.seats:
                raise Missing("there is no such seat")
            self._drop(self.table.seats[id])
            self.invitation = _new_token()

    def claims(self) -> list[Claim]:
        """The characters that a player can pick: the campaign's living, and the open fight's party."""
        names = [character.name for character in self.table.characters.values() if character.hp]
        if self.table.sitting is not None:
            figures = [
                figure
                for side in self.table.sitting.bout.fight.sides
                if side.party
                for figure in side.figures
            ]
            names = [
                each.name for each in figures if each.status is not Status.ABSENT and each.rider is None
            ] + names
        players = {name: seat.name for seat in self.table.seats.values() for name in seat.characters}
        return [Claim(name, players.get(name)) for name in dict.fromkeys(names)]

    def claim(self, seat: Seat, characters: list[str]) -> None:
        with self.table.change():
            self._check_free(characters, seat)
            seat = self.table.seats[seat.id]
            seat.characters = list(dict.fromkeys(characters))
            self.table.campaign.put(seat)

    def _check_free(self, characters: list[str], seat: Seat | None) -> None:
        claims = {claim.name: claim.player for claim in self.claims()}
        for name in set(characters) - set(seat.characters if seat else []):
            if name not in claims:
                raise unknown("character", name, claims)
            if claims[name] is not None:
                raise Refusal(f"{claims[name]} is playing {name} already")
