"""Turning the name of a skill into the terms of its roll."""

from typing import Final

from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.model.entries import CallSkill
from firstblow.model.figure import Figure
from firstblow.packs.resolve.abilities import nonzero
from firstblow.packs.resolve.skills import Skill, skills_of
from firstblow.play.names import one_of

USUAL_DC: Final = 10
MOST: Final = 1000


def skills_now(roster: Roster, figure: Figure) -> dict[str, Skill]:
    """At the level and with the abilities that it has left."""
    data = roster.data_of(figure)
    scores = {name: max(1, figure.score(name)) for name in data.abilities}
    return skills_of(roster.pack, data.model_copy(update={"abilities": scores}), figure.prowess.level)


def skill_call(roster: Roster, figure: Figure, text: str, dc: int | None, bonus: int) -> CallSkill:
    skills = skills_now(roster, figure)
    if not skills or not figure.standing():
        raise Refusal(f"{figure.name} {'is out of the fight' if skills else 'has no skill to roll'}")
    name = list(skills)[one_of(f"skill of {figure.name}'s", text, list(skills))]
    skill = skills[name]
    if skill.sides and dc is not None:
        raise Refusal(f"{name} is a chance on a d{skill.sides}, and has no DC; give a bonus or a penalty")
    if abs(bonus) > MOST or abs(dc or 0) > MOST:
        raise Refusal(f"a DC or a bonus goes up to {MOST:,}")
    number = skill.chance if skill.sides else USUAL_DC if dc is None else dc
    modifiers = (*skill.modifiers, *nonzero(("referee", bonus)))
    return CallSkill(figure.id, name, skill.sides, number, modifiers, name in roster.pack.data.secret_skills)
