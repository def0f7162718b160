"""A foe whom the party has charmed goes on with it from room to room."""

from web.desk import log_of
from web.test_adventures import MOTH, Kept, play_out

GUARD = 'name = "Guard", man = true, hd = 1, hp = 6, damage = "0", fearless = true'
DEN = f"""rules = "odd"
options = {{ initiative = "listed" }}
room = [
  {{ key = "1", members = [{{ {GUARD} }}, {{ {MOTH}, hp = 1 }}] }},
  {{ key = "2", members = [{{ {MOTH}, hp = 1 }}] }},
  {{ key = "3", members = [{{ {MOTH}, hp = 1 }}] }},
]
"""


def charm_the_guard(referee):
    den = Kept(referee, DEN)
    den.fight(0)
    referee.do("order", who=["Ysolde"], action="cast", spell="charm person", targets=["Guard"])
    referee.do("order", who=["Osric", "Hild", "Anselm"], action="wait")
    while not referee.fight()["prompt"]["roll"]:
        referee.do("answer")
    referee.do("answer", dice=[1])
    slay(referee, "Moth")
    return den


def slay(referee, *names):
    for name in names:
        referee.do("hp", who=name, hp=0)
    play_out(referee)


def followers(den):
    return [(each["cells"]["name"], each["wounds"]) for each in den.key()["charmed"]]


def test_he_fights_for_the_party_in_the_next_room_and_keeps_his_wounds(desk, referee):
    den = charm_the_guard(referee)
    assert (den.room(0)["got_away"], followers(den)) == ([], [("Guard", 0)])
    desk.restart()
    id = den.fight(1, distance=60, surprise="foes")
    guard, osric = referee.figures()["Guard"], referee.figures()["Osric"]
    assert (guard["fights_for"], guard["zone"]) == ("Party", osric["zone"])
    assert [line.split()[0] for line in log_of(referee) if "is surprised" in line] == ["Moth"]
    referee.do("hp", who="Guard", hp=4)
    slay(referee, "Moth")
    assert followers(den) == [("Guard", 2)]
    # Only the moth is beaten here: a quarter of 100 each, and half of that at level 2.
    assert max(each["xp"] for each in referee.post(f"/api/fights/{id}/shares", {})) == 12
    den.fight(2)
    slay(referee, "Guard", "Moth")
    assert followers(den) == []
