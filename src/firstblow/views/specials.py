"""A creature's special abilities in a few words."""

from firstblow.packs.creature_schema import CreatureData


def specials(data: CreatureData) -> str:
    effects = [data.effect, *[attack.effect for attack in data.attacks], data.breath and data.breath.effect]
    others = [
        data.gaze and f"gaze: {data.gaze}",
        data.regenerates and f"regenerates {data.regenerates}",
        {"silver": "only silver or magic harms it", "magic": "only magic harms it"}.get(data.harmed_by),
        data.missile,
    ]
    return ", ".join(dict.fromkeys(str(each) for each in [*effects, *others] if each))
