"""Keeping the players' seats in step with the party. A seat claims its characters by name."""

from firstblow.campaign.campaign import OpenCampaign
from firstblow.errors import plain
from firstblow.store.records import Character, Seat


def rename_claims(campaign: OpenCampaign, old: str, new: str) -> None:
    if seat := seat_playing(campaign, old):
        _keep(campaign, seat, [new if name == old else name for name in seat.characters])


def release_claims(campaign: OpenCampaign, gone: str) -> None:
    if seat := seat_playing(campaign, gone):
        _keep(campaign, seat, [name for name in seat.characters if name != gone])


def seat_playing(campaign: OpenCampaign, name: str) -> Seat | None:
    return next((seat for seat in campaign.seats.values() if name in seat.characters), None)


def hand_to_seat(campaign: OpenCampaign, character: Character, otherwise: Seat | None = None) -> None:
    """A player who is at the table already has the character at once, unless another plays that one."""
    seats = {plain(seat.name): seat for seat in campaign.seats.values() if seat.role == "player"}
    seat = seats.get(plain(character.player), otherwise)
    if seat is not None and seat_playing(campaign, character.name) is None:
        _keep(campaign, seat, [*seat.characters, character.name])


def _keep(campaign: OpenCampaign, seat: Seat, names: list[str]) -> None:
    seat.characters = list(dict.fromkeys(names))
    campaign.rows.put(seat)
