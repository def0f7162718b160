"""Making a patron of a deity, and a priest of one of the party's clerics."""

from firstblow.campaign import house_packs
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fitting import first_to_field
from firstblow.campaign.game import play_game
from firstblow.campaign.party.characters import apply, character_named, chronicle
from firstblow.campaign.party.outcome import Outcome
from firstblow.errors import Refusal
from firstblow.lab.house_rules import file_name
from firstblow.packs.loader import SHIPPED, load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import Document, TomlTable, merged
from firstblow.prep import deities
from firstblow.prep.deities import PRIESTS
from firstblow.store.party_changes import Edited
from firstblow.store.records import Character


def has_priests(pack: Pack) -> bool:
    """Its clerics can be converted, or they have been."""
    return any(kind.divine or "priest" in kind.callings for kind in pack.data.classes.values())


def clerics(campaign: OpenCampaign) -> list[Character]:
    living = [each for each in campaign.characters.values() if not each.dead]
    return [each for each in living if _is_divine(campaign.pack(each.rules), each.member["class"])]


def gods(campaign: OpenCampaign) -> list[str]:
    """Those whom a priest can take with no deity to convert."""
    own = load_pack(PRIESTS).data.patrons.keys() - load_pack("dcc").data.patrons.keys()
    return list(dict.fromkeys([*sorted(own), *campaign.pack().data.patrons]))


def convert(campaign: OpenCampaign, who: str, god: str = "", deity: str = "", title: str = "") -> list[str]:
    """`god` is a patron's name, and `deity` is TOML for a new one. The campaign then plays a pack that has priests."""
    if bool(god) == bool(deity.strip()):
        raise Refusal("give either a god's name or a deity to convert")
    with campaign.change():
        if not has_priests(campaign.pack()):
            raise Refusal(
                f"only DCC's clerics and deities are converted, and the campaign plays {campaign.game}"
            )
        cleric = _cleric(campaign, who) if who or god else None
        done = deities.Conversion() if god else deities.convert(Document.parse("the deity", deity))
        if not god and done.pack is None:
            raise Refusal("give the [deity] too, since a priest needs a patron")
        if not god and done.member is not None:
            raise Refusal("leave out the [cleric], and pick one of the party")
        rules = _keep_pack(campaign, done.pack or {}, title)
        lines = chronicle(campaign, *[f"The patron is in the pack {rules}."] * (not god), *done.left)
        if cleric is not None:
            patron = god or next(iter((done.pack or {})["patrons"]))
            lines += apply(campaign, "edit", _ordain(campaign.pack(rules), cleric, patron))
        is_played = rules != campaign.game and (cleric is not None or not _has_clerics(campaign.pack()))
        return lines + (play_game(campaign, rules, keeps_party=True) if is_played else [])


def _is_divine(pack: Pack, kind: str) -> bool:
    return (key := pack.find("classes", kind)) is not None and pack.data.classes[key].divine


def _has_clerics(pack: Pack) -> bool:
    return _is_divine(pack, "cleric")


def _cleric(campaign: OpenCampaign, who: str) -> Character:
    if not who:
        raise Refusal("say which cleric is to take that god")
    found = character_named(campaign, who)
    if found not in clerics(campaign):
        raise Refusal(f"{found.name} is not a living cleric of DCC")
    return found


def _keep_pack(campaign: OpenCampaign, patron: TomlTable, title: str) -> str:
    """The name of a pack with priests and that patron, which keeps the game's house rules."""
    parent, table = campaign.game, TomlTable()
    if parent == "dcc":
        parent = PRIESTS
    elif _has_clerics(campaign.pack()):
        for file in ("pack.toml", "gods.toml"):
            table = merged(table, Document.read(SHIPPED / PRIESTS / file).table)
    if not table and not patron:
        return parent
    title = " ".join(title.split()) or patron.get("title") or f"{campaign.pack().name} with priests"
    house_packs.add(campaign, file_name(title), merged(table, patron) | {"parent": parent, "title": title})
    return file_name(title)


def _ordain(pack: Pack, cleric: Character, god: str) -> Outcome:
    patron, left = pack.key("patrons", god), list[str]()
    priest = deities.priest(cleric.member, patron, left)
    changes = {key: each for key, each in priest.items() if key in ("class", "spells", "prepared", "patron")}
    first_to_field(cleric.member | changes, [pack])
    line = f"{cleric.name} is now a priest of {patron.title()}: a Wizard with that patron."
    return Outcome([Edited(cleric.id, changes, {"rules": ""})], [" ".join([line, *left])])
