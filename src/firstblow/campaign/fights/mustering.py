"""From a prepared fight's recipe to its roster, with the party as it is now."""

from firstblow.campaign.ability_points import member_now, scores_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fitting import misfits
from firstblow.campaign.party.rules.conditions import out_of_action
from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.model.figure import Figure
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.ruleset import has_ability_loss
from firstblow.packs.toml.document import Document, TomlTable, placed, under
from firstblow.rules.common.burnout import is_burned_out
from firstblow.store.records import Character, Recipe

PAIR = 2
STAND_IN = {"name": "Nobody", "hd": 1}  # lets the foes be previewed before a party is picked


def whole_party(campaign: OpenCampaign) -> list[Character]:
    return [each for each in campaign.characters.values() if each.hp and each.standing != "known"]


def able_party(campaign: OpenCampaign, pack: Pack) -> list[Character]:
    """Those whom that pack can field, and whom nothing keeps out of action."""
    party = [each for each in whole_party(campaign) if not out_of_action(pack, each)]
    unfit = misfits(pack, party)
    return as_they_march([each for each in party if each.id not in unfit])


def pack_of_recipe(campaign: OpenCampaign, recipe: Recipe, document: Document | None = None) -> Pack:
    with placed([document] if document else []), under("rules"):
        return campaign.pack(recipe.rules or DEFAULT_PACK)


def fielded(
    campaign: OpenCampaign, recipe: Recipe, remarks: list[str], pack: Pack | None = None
) -> list[Character]:
    """Of the whole party, one whom the pack cannot field is left out. One who was picked is refused."""
    picked = [found for id in recipe.party if (found := campaign.characters.get(id)) and found.hp]
    if recipe.everyone:
        picked = [each for each in picked if each.standing != "known"]
        picked += [each for each in whole_party(campaign) if each.id not in recipe.party]
    pack = pack or pack_of_recipe(campaign, recipe)
    absent = {each.id: name for each in picked if recipe.everyone and (name := out_of_action(pack, each))}
    present = [each for each in picked if each.id not in absent]
    unfit = misfits(pack, present)
    if unfit and (not recipe.everyone or len(unfit) == len(present)):
        raise Refusal(f"{next(iter(unfit.values()))}. Pick others, change that sheet, or choose other rules")
    left_out = [
        f"{why}, and so is left out. Change that sheet, or choose other rules" for why in unfit.values()
    ]
    party = [each for each in present if each.id not in unfit]
    for side in [[each] for each in party] if is_a_pair(recipe.file) else [party or picked]:
        if side and all(_is_helpless(pack, each) for each in side):
            why = f"{side[0].name} is helpless, and with nobody to fight would be lost; rest or cure first"
            raise Refusal(". ".join([why, *left_out]))
    remarks += [f"{each.name} is {absent[each.id]}, and is left out" for each in picked if each.id in absent]
    remarks += left_out
    return party if is_a_pair(recipe.file) else as_they_march(party)


def as_they_march(party: list[Character]) -> list[Character]:
    return sorted(party, key=lambda each: (not each.place, each.place))


def _is_helpless(pack: Pack, character: Character) -> bool:
    if (name := out_of_action(pack, character)) and pack.data.conditions[name].helpless:
        return True
    return is_burned_out(scores_now(character)) and has_ability_loss(pack)


def muster(campaign: OpenCampaign, recipe: Recipe, remarks: list[str], trial: bool = False) -> Roster:
    return roster_with(campaign, recipe, fielded(campaign, recipe, remarks), remarks, trial)


def roster_with(
    campaign: OpenCampaign, recipe: Recipe, party: list[Character], remarks: list[str], trial: bool = False
) -> Roster:
    file = fight_file_of(recipe, party, trial)
    return read_fight(file, campaign.folder, remarks, pack_of_recipe(campaign, recipe))


def is_a_pair(file: TomlTable) -> bool:
    """Two characters duel or joust with each other."""
    second = next(iter(file.get("side", [])[1:]), None)
    return isinstance(second, dict) and second.get("members") == [] and bool(second.get("party"))


def fight_file_of(recipe: Recipe, party: list[Character], trial: bool = False) -> Document:
    """A `trial` is not played, so it can do without a party."""
    file = recipe.file
    first, *others = file.get("side") or [{}]
    if is_a_pair(file):
        if len(party) != PAIR:
            raise Refusal("both characters must be alive, and still in the party")
        pair = zip(file["side"], party, strict=True)
        file = file | {"side": [side | {"members": [as_member(each)]} for side, each in pair]}
    elif first.get("members") == []:
        members = [as_member(each) | _serving(each, party) for each in party] or [STAND_IN] * trial
        if not members and not first.get("units"):
            raise Refusal("pick at least one living character for the party")
        file = file | {"side": [first | {"members": members + recipe.men_at_arms}, *others]}
    return Document("", "", file)


def _serving(character: Character, party: list[Character]) -> TomlTable:
    names = [each.name for each in party if each.id == character.employer]
    return {"employer": names[0]} if names and "loyalty" in character.member else {}


def as_member(character: Character) -> TomlTable:
    return member_now(character) | {"wounds": character.member["hp"] - character.hp}


def last_side(roster: Roster) -> list[Figure]:
    """The first figure of each of its members."""
    side = roster.fight.sides[-1]
    return [figure for figure in side.figures if figure.id in roster.members]
