"""The events of battles, bosses, stages and quick combat, as sentences."""

from firstblow.model import entries, events
from firstblow.model.enums import Deed, OpeningState, Reaction, Status
from firstblow.model.quick_table import Band, Cost, Prospect
from firstblow.views.text.names import Names, inches
from firstblow.views.text.wording import counted, listed, percent

QUICK_TABLE = "Quick combat, on a d100"
Dispatch = (
    events.TurnBegan
    | events.Marched
    | events.Losses
    | events.Weighed
    | events.StageBegan
    | events.Achieved
    | events.OpeningChanged
    | events.Tabled
    | events.Elapsed
)
UNIT_STATUSES = {
    Status.FIGHTING: "{who}: on the field.",
    Status.DEAD: "{who}: destroyed.",
    Status.FLED: "{who}: broken, and gone from the field.",
    Status.SURRENDERED: "{who}: surrendered.",
    Status.REMOVED: "{who}: taken off the field.",
}
# A unit's name may be singular or plural, so none of these has a verb that must agree with it.
DEEDS = {
    Deed.DOES_NOT_TELL: "Nothing that {whom} does tells against {who}.",
    Deed.FINDS_NOTHING: "{who} finds nothing more.",
    Deed.DUEL_BROKEN: "{who} breaks in on {whom}, and the duel is over.",
    Deed.FUGITIVES: "Fugitives from {who} run into the party's fight.",
    Deed.UNNERVED: "The breaking of {who} is seen from the party's fight.",
    Deed.ENGAGES: "{who}: into melee with {whom}, in the {detail}.",
    Deed.CHARGES: "{who}: a charge at {whom}, in the {detail}.",
    Deed.DRIVEN_BACK: "{who}: driven back.",
    Deed.RETREATS: "{who}: in retreat.",
    Deed.ROUTS: "{who}: routed.",
    Deed.RALLIES: "{who}: rallied.",
    Deed.HALTED: "{who}: halted by the retreat of {whom}.",
    Deed.TIRES: "{who}: fatigued.",
    Deed.RESTED: "{who}: rested.",
    Deed.FORMS: "{who}: forming {detail}.",
    Deed.GUARDS: "{who}: {detail} left to guard {whom}.",
    Deed.COMMANDER_FALLS: "The commander of {detail} has fallen.",
    Deed.SILENCED: "{who}: silenced.",
    Deed.LOOSES: "{who}, volley at {whom}: {detail} on any die.",
    Deed.COVERED: "{who}: cover halves the kills.",
    Deed.NO_ROOM: "{who}: no room to {detail}.",
    Deed.LAPSES: "{who}: the order lapses, as {detail}.",
    Deed.STONE_FALLS: "The stone misses {whom}. It falls {detail}.",
    Deed.BATTERS: "{who}: a stone at the {detail}.",
    Deed.BREACHES: "{who}: a breach in the {detail}.",
    Deed.ENCHANTS: "{who}: {detail}, cast at {whom}.",
    Deed.CONJURES: "{who}: {detail}.",
    Deed.DISENCHANTED: "{who}: the {detail} wears off.",
    Deed.JOINS_TROOPS: "{who}: now among {whom}.",
    Deed.LEAVES_TROOPS: "{who}: out from among {whom}.",
    Deed.BOMBARDS: "{who}: {detail} at {whom}.",
}
DETAILED = {
    (Deed.HALTED, "field"): (
        "{who}: holding the field, with no army left to fight. That wins the battle, however the party's fight ends."
    ),
    (Deed.CANNOT_HARM, "proof"): "{who}: no such weapon can harm {whom}.",
    (Deed.CANNOT_HARM, "unseen"): "{who}: {whom} cannot be seen in the first round.",
    (Deed.CANNOT_HARM, "shell"): "{who}: no magic can reach {whom}.",
    (Deed.CANNOT_HARM, "ward"): "{who}: kept off by the spell on {whom}.",
    (Deed.CANNOT_HARM, "pikes"): "{who}: kept off by the pikes of {whom}.",
    (Deed.CANNOT_HARM, "indirect"): "{who}: indirect fire cannot pierce the armour of {whom}.",
}
REACTIONS = {
    Reaction.FIGHTS_ON: "the melee goes on",
    Reaction.BACK_HALF: "back half a move, in good order",
    Reaction.BACK: "back a move, in good order",
    Reaction.RETREAT: "a retreat",
    Reaction.ROUT: "a rout",
    Reaction.SURRENDER: "surrender",
}


def dispatch(names: Names, event: Dispatch) -> str:
    match event:
        case events.TurnBegan():
            return f"Battle turn {event.turn}"
        case events.Marched():
            way = (
                f"{inches(abs(event.yards))} {'forward' if event.yards > 0 else 'back'}, "
                if event.yards
                else ""
            )
            return f"{names.figures[event.who]}: {way}to {inches(event.at)} in the {names.lanes[event.lane]} lane."
        case events.Losses():
            return _losses(names, event)
        case events.Weighed():
            return _weighed(names, event)
        case events.StageBegan():
            return f"Next: {names.stages[event.stage]} ({event.scale.value})."
        case events.Achieved():
            return f"Achieved: {names.objectives[event.objective]}."
        case events.OpeningChanged():
            state = "is closed again" if event.closed else f"is {event.state.value}"
            return f"An opening in {names.figures[event.who]} {state}: {event.opening}."
        case events.Tabled():
            return _tabled(event.prospect)
        case events.Elapsed():
            return f"It is over in {counted(event.rounds, 'round')}."


def _losses(names: Names, event: events.Losses) -> str:
    who = names.figures[event.who]
    if not event.figures:
        return f"{who}: {counted(event.hits, 'hit')}, too few to fell one."
    men = f" ({event.men:,} men)" if event.men != event.figures else ""
    return f"{who}: {counted(event.figures, 'figure')} lost{men}, {event.left} left."


def _weighed(names: Names, event: events.Weighed) -> str:
    sums = []
    for units, *scores in event.scores:
        parts = [
            f"{score} for {what}"
            for score, what in zip(scores, ("losses", "numbers", "rating"), strict=True)
            if score
        ]
        sums.append(f"{names.listed(units)} {sum(scores)} ({', '.join(parts) or 'nothing'})")
    gap = f"{event.gap // 2}, doubled to {event.gap}" if event.doubled else str(event.gap)
    return f"Post-melee morale: {' against '.join(sums)}. The gap is {gap}: {REACTIONS[event.reaction]}."


def span(least_and_most: tuple[int, int]) -> str:
    return "-".join(dict.fromkeys(map(str, least_and_most)))


def band_rolls(band: Band) -> str:
    return "-".join(dict.fromkeys(f"{roll:02d}" for roll in (band.first, band.last)))


def band_result(band: Band) -> str:
    dead = "someone dies" if band.deaths == (1, 1) else f"{span(band.deaths)} die"
    if not band.won:
        return "the party does not win" + f"; {dead}" * (band.deaths[1] > 0)
    if band.deaths[1]:
        return f"{dead}; lose {span(band.hp)} hp"
    return f"lose {span(band.hp)} hp" if band.hp[1] else "not a scratch"


def cost_in_words(cost: Cost) -> str:
    chances = f"wins {percent(cost.win, 1)}, has a death {percent(cost.death, 1)} of the time"
    return f"{chances}, and loses about {cost.hp:.0f} hp in {cost.rounds:.1f} rounds"


def warning(prospect: Prospect) -> str:
    win = prospect.careless.win
    return (
        ""
        if prospect.is_a_rabble()
        else f"The party wins only {percent(win)} of the time: this is no rabble."
    )


def _tabled(prospect: Prospect) -> str:
    bands = ", ".join(f"{band_rolls(band)} {band_result(band)}" for band in prospect.bands)
    careful = f"With careful play the party {cost_in_words(prospect.careful)}."
    return f"{QUICK_TABLE}: {bands}. {careful} {warning(prospect)}".strip()


def plot_override(names: Names, ruling: entries.PlotOverride) -> str:
    match ruling:
        case entries.SetScale():
            mercy = {None: "", True: ", with mercy", False: ", without mercy"}[ruling.mercy]
            return f"changes the scale to {ruling.scale.value}{mercy}"
        case entries.Challenge():
            return f"lets {names.figures[ruling.who]} challenge {names.figures[ruling.whom]}"
        case entries.NextStage():
            return "begins the next stage"
        case entries.Achieve():
            return "ticks off an objective"
        case entries.SetOpening():
            verb = {
                OpeningState.HIDDEN: "hides",
                OpeningState.REVEALED: "rules on",
                OpeningState.WON: "ticks off",
            }
            return f"{verb[ruling.state]} an opening"
        case entries.ReviseBoss():
            return f"changes the terms or the openings of {names.figures[ruling.who]}"
        case entries.Detach():
            return f"draws {counted(len(ruling.who), 'figure')} from the ranks"


def unit_override(names: Names, ruling: entries.UnitOverride) -> str:
    who = names.figures[ruling.who]
    if isinstance(ruling, entries.CallStability):
        return f"calls for a morale check from {who}"
    if isinstance(ruling, entries.Contact):
        foe = "" if ruling.whom is None else names.figures[ruling.whom]
        return (
            f"puts {who} in contact with {foe}, in the {ruling.facing.value}"
            if foe
            else f"takes {who} out of melee"
        )
    changes = [
        ruling.men is not None and f"{ruling.men:,} men",
        ruling.status and ruling.status.value,
        ruling.lane is not None and f"the {names.lanes[ruling.lane]} lane",
        ruling.at is not None and inches(ruling.at),
        ruling.disorder and ruling.disorder.value,
        ruling.fatigued is not None and ("fatigued" if ruling.fatigued else "fresh"),
        ruling.stance and f"the orders to {ruling.stance.value}",
    ]
    return f"sets {who} to {listed(str(each) for each in changes if each)}"
