"""A fight's steps, and which scale runs inside which: the opening, battle turns and rounds in turn, and the end."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Ending, Scale, Status
from firstblow.model.events import Ended, TurnBegan
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.rules.common.allegiance import dismiss_servants
from firstblow.rules.common.engagement import champions, first_rival, may_be_met, part_rivals
from firstblow.rules.common.initiative import roll_surprise, turn_order
from firstblow.rules.common.lasting import lose_the_helpless, succumb
from firstblow.rules.common.line import close_ranks
from firstblow.rules.common.spell_checks import roll_bonds
from firstblow.rules.common.turn_order import is_out_of_step, regrouped
from firstblow.rules.common.upkeep import face_one_another, forget_the_round, land_harm, open_round, pass_time
from firstblow.rules.common.wounds import change_status
from firstblow.rules.duel.round import challenge, play_duel
from firstblow.rules.ending import (
    armies_fight_on,
    field_holders,
    figures_fight_on,
    is_decided,
    is_field_held,
    is_fielded,
    is_paired,
    judge,
    victor_of,
)
from firstblow.rules.fantastic.boss import face_the_boss
from firstblow.rules.joust.ride import enter_the_lists, play_ride
from firstblow.rules.mass.turn import Turn
from firstblow.rules.quick.one_roll import raise_the_spared, roll_on_table
from firstblow.rules.strike_force import has_stage_left, move_on, muster, reach_the_party
from firstblow.rules.tactical.first_aid import cure_the_doomed
from firstblow.rules.tactical.intentions import declare_intentions
from firstblow.rules.tactical.morale import check_morale
from firstblow.rules.tactical.round import close_round, play_melee, play_turn
from firstblow.rules.tactical.the_fallen import see_to_the_fallen


def play_step(arbiter: Arbiter, fight: Fight) -> None:
    act_step(arbiter, fight)
    close_step(arbiter, fight)


def act_step(arbiter: Arbiter, fight: Fight) -> None:
    """The part of a step that the referee can cut short. A battle turn and a round of the party's fight alternate."""
    arbiter.pause(fight)
    if not fight.begun:
        resume_fight(arbiter, fight)
    elif armies_fight_on(fight) and (fight.battle.ahead <= 0 or not figures_fight_on(fight)):
        play_battle_turn(arbiter, fight)
    else:
        play_round(arbiter, fight)


def resume_fight(arbiter: Arbiter, fight: Fight) -> None:
    muster(arbiter, fight)
    if fight.rules.spell_checks:
        roll_bonds(arbiter, fight)
    if is_paired(fight):
        meet(arbiter, fight)
    if not is_paired(fight):
        if len(fight.stages):
            follow_on(arbiter, fight)  # so that a first stage's foes are there to be surprised
        roll_surprise(arbiter, fight)


def play_battle_turn(arbiter: Arbiter, fight: Fight) -> None:
    fight.playing = Scale.MASS
    fight.battle.ahead += 1
    if arbiter.listening:
        arbiter.tell(TurnBegan(fight.round + fight.battle.ahead))
    warfare = fight.rules.warfare
    if warfare is not None:
        Turn(arbiter, fight, warfare).play()
    reach_the_party(arbiter, fight)


def play_round(arbiter: Arbiter, fight: Fight) -> None:
    if fight.scale is Scale.MASS:
        fight.scale = Scale.TACTICAL  # with no battle left to watch
    fight.playing = fight.scale
    fight.battle.ahead = fight.battle.ahead - 1 if armies_fight_on(fight) else 0
    open_round(arbiter, fight)
    if len(fight.battle.units):
        tell_who_holds_the_field(arbiter, fight)
    if fight.challenger != NOBODY or (is_paired(fight) and first_rival(fight) is None):
        meet(arbiter, fight)
        fight.playing = fight.scale
    if fight.playing is Scale.DUEL:
        play_duel(arbiter, fight)
    elif fight.playing is Scale.JOUST:
        play_ride(arbiter, fight)
    elif fight.playing is not Scale.QUICK or not settle_quickly(arbiter, fight):
        fight_round(arbiter, fight)


def tell_who_holds_the_field(arbiter: Arbiter, fight: Fight) -> None:
    """Or nothing would say why an army stands idle, and then wins whatever the party has done."""
    holders = field_holders(fight) if arbiter.listening and is_fielded(fight) else []
    if len({unit.side for unit in holders}) == 1:
        arbiter.note(Deed.HALTED, holders[0], None, "field")


def meet(arbiter: Arbiter, fight: Fight) -> None:
    """The two of a challenge, or else the champions. If they do not pair off, everybody fights."""
    arbiter.pause(fight)
    named = fight.challenger != NOBODY
    pair = (fight.figures[fight.challenger], fight.figures[fight.challenged]) if named else champions(fight)
    fight.challenger = fight.challenged = NOBODY
    if (
        len(pair) == 2
        and may_be_met(fight, pair[0])
        and may_be_met(fight, pair[1])
        and first_rival(fight) is None
    ):
        if fight.scale is Scale.JOUST:
            enter_the_lists(fight, pair[0], pair[1])
        else:
            challenge(arbiter, fight, pair[0], pair[1])
    if is_paired(fight) and first_rival(fight) is None:
        fight.scale = Scale.TACTICAL
    if not is_paired(fight):
        fight.settle_scale()


def settle_quickly(arbiter: Arbiter, fight: Fight) -> bool:
    """Whether one roll has settled it. The odds have no table, and play the careless rounds that one is built from."""
    arbiter.pause(fight)
    table = arbiter.tabulate(fight) if fight.contested() else None
    if table is None:
        return False
    fight.scale = Scale.TACTICAL
    if roll_on_table(arbiter, fight, table):
        return True
    fight.playing = Scale.TACTICAL
    forget_the_round(fight)
    return False


def fight_round(arbiter: Arbiter, fight: Fight) -> None:
    arbiter.pause(fight)
    unusual = fight.uncanny or fight.marked
    if unusual and fight.contested():
        face_one_another(arbiter, fight)
    if not fight.contested():
        return
    if len(fight.widths):
        close_ranks(fight)
    if fight.rules.declare_first:
        declare_intentions(arbiter, fight)
    turns = turn_order(arbiter, fight)
    if unusual and is_out_of_step(fight):
        turns = regrouped(turns)
    play_turns(arbiter, fight, turns)
    if len(fight.intentions):
        fight.intentions.clear()  # of those who had no turn
    play_melee(arbiter, fight, turns)
    if fight.bosses:
        face_the_boss(arbiter, fight)


def play_turns(arbiter: Arbiter, fight: Fight, turns: list[list[Figure]]) -> None:
    """A duel in the melee takes its turn at the earlier of the two's initiatives."""
    duel_due = fight.has_duel
    fight.turns, fight.countered = turns, 0
    for index in range(len(turns)):
        fight.turn = index
        if fight.any_switched:
            turns[index] = [each for each in turns[index] if not (each.rider or each).switched]
        if fight.has_duel:
            everyone = turns[index]
            turns[index] = [each for each in everyone if not (each.rider or each).apart]
            if duel_due and len(everyone) > len(turns[index]):
                duel_due = False
                play_nested_duel(arbiter, fight)
        play_turn(arbiter, fight, turns[index])


def play_nested_duel(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: a side whose leader loses checks morale."""
    deferring, fight.duelling = fight.deferring, True
    play_duel(arbiter, fight)
    fight.deferring, fight.duelling = deferring, False
    for duellist in [figure for figure in fight.figures if figure.apart]:
        duellist.plan.begin(Action.WAIT)
        if (
            duellist.creature.leader
            and duellist.rival != NOBODY
            and not duellist.standing()
            and fight.rules.morale
        ):
            check_morale(arbiter, fight, fight.side_of(duellist))


def close_step(arbiter: Arbiter, fight: Fight) -> None:
    fight.duelling = False
    if fight.begun:
        close_scale(arbiter, fight)
    arbiter.pause(fight)
    follow_on(arbiter, fight)
    if fight.divided or len(fight.spares):
        dismiss_servants(arbiter, fight)
    judge(arbiter, fight)
    if fight.ending is not None:
        clear_the_field(arbiter, fight)
    ending, winner = fight.ending, fight.winner
    if ending is not None and arbiter.listening:
        if ending is Ending.VICTORY and fight.playing is not Scale.MASS:
            tell_who_holds_the_field(arbiter, fight)
        arbiter.tell(Ended(ending, None if winner is None else winner.side))
    if ending is not None:
        fight.playing = fight.scale  # as a finished fight is when it is opened again
    fight.begun = True


def clear_the_field(arbiter: Arbiter, fight: Fight) -> None:
    """What becomes of the fallen once the fight has ended. The referee's word on one may start it again."""
    is_due = fight.rules.bleeding_out
    while is_due:
        see_to_the_fallen(arbiter, fight)
        arbiter.pause(fight)
        judge(arbiter, fight)
        is_due = fight.ending is not None and any(each.status is Status.DYING for each in fight.figures)
    if fight.ending is not None and fight.rules.death_saves:
        see_to_the_fallen(arbiter, fight)
    if fight.marked and fight.ending is not None and arbiter.forecasts:
        cure_the_doomed(arbiter, fight)
        succumb(arbiter, fight)
    if fight.marked and fight.ending is not None and lose_the_helpless(arbiter, fight):
        arbiter.pause(fight)  # for the referee to say otherwise
        judge(arbiter, fight)


def close_scale(arbiter: Arbiter, fight: Fight) -> None:
    if fight.playing is Scale.MASS:
        if fight.battle.ahead > 0 and not figures_fight_on(fight):
            fight.round, fight.battle.ahead = fight.round + fight.battle.ahead, 0
    elif fight.playing is Scale.DUEL or fight.playing is Scale.JOUST:
        land_harm(arbiter, fight)
        pass_time(arbiter, fight)
    else:
        close_round(arbiter, fight)
        if fight.playing is Scale.QUICK and not fight.contested():
            raise_the_spared(arbiter, fight)
            fight.scale = Scale.TACTICAL if fight.scale is Scale.QUICK else fight.scale


def follow_on(arbiter: Arbiter, fight: Fight) -> None:
    """What a step leaves to be settled before the next."""
    is_nested = len(fight.stages) + len(fight.battle.units) > 0
    if fight.scale is Scale.MASS and not is_field_held(fight):
        fight.scale = Scale.TACTICAL  # those who stood by have the field to themselves
    if fight.has_duel or (is_nested and is_paired(fight)):
        end_duel(arbiter, fight)
    if is_nested or fight.objectives:
        move_on(arbiter, fight)
    if fight.has_duel or fight.scale is not fight.playing:
        fight.settle_scale()


def end_duel(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: where a duel is one stage of more, those who stood by for the loser leave the field."""
    one = first_rival(fight)
    if one is None or not is_decided(fight, one, fight.figures[one.rival]):
        return
    if is_paired(fight):
        if not has_stage_left(fight) and not is_fielded(fight):
            return
        concede(arbiter, fight, victor_of(fight, one, fight.figures[one.rival]))
        fight.scale = Scale.TACTICAL
    part_rivals(fight)
    fight.settle_scale()


def concede(arbiter: Arbiter, fight: Fight, victor: Figure | None) -> None:
    for figure in fight.figures:
        if victor is not None and figure.allegiance != victor.allegiance and figure.standing():
            change_status(arbiter, fight, figure, Status.FLED)
