"""From a prepared fight's recipe to its roster, with the party as it is now."""

from firstblow.campaign.ability_points import member_now, scores_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fitting import misfits
from firstblow.campaign.party.rules.day import out_of_action
from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.model.figure import Figure
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.ruleset import resolve_rules
from firstblow.packs.toml.document import Document, TomlTable, placed, under
from firstblow.store.records import Character, Recipe

PAIR = 2
STAND_IN = {"name": "Nobody", "hd": 1}  # lets the foes be previewed before a party is picked


def whole_party(campaign: OpenCampaign) -> list[Character]:
    return [each for each in campaign.characters.values() if each.hp and each.standing != "known"]


def pack_of_recipe(campaign: OpenCampaign, recipe: Recipe, document: Document | None = None) -> Pack:
    with placed([document] if document else []), under("rules"):
        return campaign.pack(recipe.rules or DEFAULT_PACK)


def fielded(campaign: OpenCampaign, recipe: Recipe, remarks: list[str]) -> list[Character]:
    """Of the whole party, one whom the pack cannot field is left out. One who was picked is refused."""
    picked = [found for id in recipe.party if (found := campaign.characters.get(id)) and found.hp]
    if recipe.everyone:
        picked = [each for each in picked if each.standing != "known"]
        picked += [each for each in whole_party(campaign) if each.id not in recipe.party]
    pack = pack_of_recipe(campaign, recipe)
    if picked and all(out_of_action(pack, each) or _is_burned_out(pack, each) for each in picked):
        raise Refusal(
            f"{picked[0].name} is helpless, and with nobody to fight would be lost; rest or cure first"
        )
    helpless = {each.id: name for each in picked if recipe.everyone and (name := out_of_action(pack, each))}
    remarks += [
        f"{each.name} is {helpless[each.id]}, and is left out" for each in picked if each.id in helpless
    ]
    picked = [each for each in picked if each.id not in helpless]
    unfit = misfits(pack, picked)
    if unfit and (not recipe.everyone or len(unfit) == len(picked)):
        raise Refusal(f"{next(iter(unfit.values()))}. Pick others, change that sheet, or choose other rules")
    remarks += [
        f"{why}, and so is left out. Change that sheet, or choose other rules" for why in unfit.values()
    ]
    return as_they_march([each for each in picked if each.id not in unfit])


def as_they_march(party: list[Character]) -> list[Character]:
    return sorted(party, key=lambda each: (not each.place, each.place))


def _is_burned_out(pack: Pack, character: Character) -> bool:
    scores = scores_now(character) if resolve_rules(pack).ability_loss else {}
    return any(score == 0 for ability, score in scores.items() if ability != "luck")


def muster(campaign: OpenCampaign, recipe: Recipe, remarks: list[str], trial: bool = False) -> Roster:
    file = fight_file_of(campaign, recipe, remarks, trial)
    return read_fight(file, campaign.folder, remarks, pack_of_recipe(campaign, recipe))


def is_a_pair(file: TomlTable) -> bool:
    """Two characters duel or joust with each other."""
    second = next(iter(file.get("side", [])[1:]), None)
    return isinstance(second, dict) and second.get("members") == [] and bool(second.get("party"))


def fight_file_of(
    campaign: OpenCampaign, recipe: Recipe, remarks: list[str], trial: bool = False
) -> Document:
    """A `trial` is not played, so it can do without a party."""
    file, party = recipe.file, fielded(campaign, recipe, remarks)
    first, *others = file.get("side") or [{}]
    if is_a_pair(file):
        if len(party) != PAIR:
            raise Refusal("both characters must be alive, and still in the party")
        pair = zip(file["side"], party, strict=True)
        file = file | {"side": [side | {"members": [as_member(each)]} for side, each in pair]}
    elif first.get("members") == []:
        members = [as_member(each) for each in party] or [STAND_IN] * trial
        if not members and not first.get("units"):
            raise Refusal("pick at least one living character for the party")
        file = file | {"side": [first | {"members": members}, *others]}
    return Document("", "", file)


def as_member(character: Character) -> TomlTable:
    return member_now(character) | {"wounds": character.member["hp"] - character.hp}


def last_side(roster: Roster) -> list[Figure]:
    """The first figure of each of its members."""
    side = roster.fight.sides[-1]
    return [figure for figure in side.figures if figure.id in roster.members]
