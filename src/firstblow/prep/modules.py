"""Reading a module, or an adventure file, into rooms with their creatures."""

from collections.abc import Sequence
from dataclasses import replace

from firstblow.dice import parse
from firstblow.errors import Refusal, plain, shortened
from firstblow.importers.modules.keys import WANDERING, Section, lines_of, places_of, sections_of
from firstblow.importers.modules.mentions import (
    OWN_HP,
    Mention,
    hit_points_in,
    name_key,
    names_in,
    sentences_of,
    stat_blocks,
    strangers_in,
)
from firstblow.importers.modules.treasure import treasure_in
from firstblow.importers.modules.wandering import (
    OF_MEETING,
    chance_of,
    count_of_tables,
    dice_of,
    in_rows,
    is_wandering,
)
from firstblow.importers.statblock import StatBlock
from firstblow.importers.statblock.pages import AN_AC
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.unused import remark_on
from firstblow.importers.uploads import WORST_ASCENDING, in_step, read_anything
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import TomlTable, under
from firstblow.prep.adventures import Adventure, AdventureData, Occupant, Room
from firstblow.prep.stock import Printed, Stock
from firstblow.prep.wandering import in_words, read_roll

WIDTH = pattern(
    r"\b(?:corridor|passage|tunnel|stairs?|bridge|hall) is (\d{1,3})(?:['’]| feet| ft) wide"
    r"|\b(\d{1,3})(?:['’]|[- ]foot| ft)[- ]wide (?:corridor|passage|tunnel|stair|bridge|hall)"
)
COUNTED = pattern(r"\b([a-z]{2,20}) \((\dd\d{1,3})\)")  # "stirges (1d4)", which is set like an attack
CAPTIVITY = pattern(r"\b(?:prisoners?|captives?|hostages?|ransom|imprisoned)\b")
ROAMING = "wandering monsters"  # as the place of a note
MOST_REMARKS = 4  # on one room's unused text


def read_module(data: bytes, pack: Pack, library: Sequence[StatBlock] = ()) -> Adventure:
    lines = lines_of(data)
    sections = in_rows(sections_of(lines))
    if not any(each.key for each in sections):
        raise Refusal('no keyed rooms were found; a room begins with a line such as "1. Guard room"')
    stock = Stock(pack, library)
    parts = [stat_blocks(each.text) for each in sections]
    printed = _printed(sections, parts, stock)  # all first, since a name may look ahead
    rooms, wandering, haunts = [], [], []
    is_lettered = all(each.key.isalpha() for each in sections if each.key)
    places = places_of(each.key for each in sections)
    for section, place, inline, (_, prose) in zip(sections, places, printed, parts, strict=True):
        roaming = [each for each in inline if WANDERING.search(each.name) and not section.roll]
        inline = [each for each in inline if each not in roaming]
        wandering += roaming
        haunts += [section] * bool(roaming)
        if is_wandering(section):
            wandering += _row(section, inline, prose, stock)
        elif section.key and (inline or not section.is_region or is_lettered):
            rooms.append(_room(section, place, inline, _without(roaming, prose), stock))
    chance = chance_of(sections, haunts, stock.notes)
    if (tables := count_of_tables(sections)) > 1:
        stock.notes.append(f"{ROAMING}: its {tables} tables are run together as one")
    title = next((each.text for each in lines if each.heading), "") or next(
        each.text for each in lines if each.text
    )
    notes = [*stock.notes, *stock.conversions]
    return Adventure(shortened(title), pack.name, rooms, wandering, notes, {}, {}, chance, dice_of(sections))


def _without(roaming: list[Occupant], prose: str) -> str:
    """Less its sentences about those wandering monsters, who do not live in the room."""
    if not roaming:
        return prose
    return " ".join(each for each in sentences_of(prose) if not OF_MEETING.search(each))


def _printed(
    sections: list[Section], parts: list[tuple[list[Mention], str]], stock: Stock
) -> list[list[Occupant]]:
    """By section. The module's blocks together show which way its armour classes run."""
    read: list[Printed] = []
    places = places_of(each.key for each in sections)
    for at, (section, where, (mentions, prose)) in enumerate(zip(sections, places, parts, strict=True)):
        if AN_AC.search(prose) and not section.key:
            stock.notes.append(f"{where}: an armour class with no hit dice or hit points was not used")
        for mention in mentions:
            try:  # with only the prose that is near, so that the work stays linear in a room of very many blocks
                read.append(Printed(at, where, mention, *_block_of(mention, prose[:5_000], stock.pack)))
            except Refusal as refusal:
                stock.notes.append(f"{where}: left out: {refusal}")
    found: list[list[Occupant]] = [[] for _ in sections]
    for each, block in zip(read, _directed([each.block for each in read]), strict=True):
        found[each.section] += filter(None, [stock.printed(replace(each, block=block))])
    return found


def _block_of(mention: Mention, prose: str, pack: Pack) -> tuple[StatBlock, list[str]]:
    count, guesses, key = mention.count, [], name_key(mention.name)
    if count is None:
        counts = (each.count for each in names_in(prose, lambda name: name_key(name) == key))
        if (count := next(filter(None, counts), None)) not in (None, "1"):
            guesses.append("the count is taken from the room's text")
        elif count is None and key.split()[-1:] != mention.name.lower().split()[-1:]:
            guesses.append("no count is given")
    line = " ".join(f"{count or ''} {mention.name or 'Figure'} {mention.stats}".split())
    block = read_anything(line, pack.options.ascending).blocks[0]
    return block, guesses + ["no name was found"] * (not mention.name)


def _directed(blocks: list[StatBlock]) -> list[StatBlock]:
    """Where all descend, and one is too low to ascend, none is a guess."""
    rated = [each for each in in_step(blocks) if each.ac is not None]
    descend = all(each.ac_scale == "descending" for each in rated)
    if descend and any((each.ac or 0) < WORST_ASCENDING for each in rated):
        return [replace(each, ac_basis="inferred") if each.ac_basis == "bare" else each for each in blocks]
    return in_step(blocks)


def _named(prose: str, inline: list[Occupant], stock: Stock, room: str | None) -> list[Occupant]:
    """In a room a name needs a count, and beside stat blocks one that cannot be theirs told again."""
    kinds = {name_key(word) for each in inline for word in plain(each.name).split()}
    names = {name_key(each.name) for each in inline}
    told = {None, "1", *(str(each.count) for each in inline)}  # a count that tells of the same ones again
    told.add(str(sum(each.count for each in inline if isinstance(each.count, int))))
    found, passed, others = [], [], []
    for mention in names_in(prose, stock.knows):
        key, is_retold = name_key(mention.name), mention.count in told
        is_own = stock.known.get(key, ("",))[0] == "elsewhere"
        is_kin = _is_among(key, kinds) and (inline or not mention.is_more)
        if room and mention.is_absent:
            passed.append(key)
        elif is_kin and (is_retold or not is_own or key in names):
            others += [f"{mention.count} {mention.name}"] * (not is_retold)
        elif room and (mention.count is None or (inline and is_retold)):
            passed.append(key)
        else:
            kinds.update(key.split())
            names.add(key)
            told |= set() if inline else {mention.count}
            try:
                found.append(stock.named(mention))
            except Refusal as refusal:
                stock.notes.append(f"{room or ROAMING}: left out: {refusal}")
    if left := [key for key in dict.fromkeys(passed) if not _is_among(key, kinds)]:
        stock.notes.append(f"{room}: mentioned, but not taken to be there: {', '.join(left)}")
    if others:
        counted = ", ".join(dict.fromkeys(others))
        stock.notes.append(f"{room or ROAMING}: taken to be among those counted already: {counted}")
    return found


def _is_among(key: str, kinds: set[str]) -> bool:
    """A rat may be one of the giant rats, but a dire wolf is not one of the wolves."""
    return all(name_key(word) in kinds or word in kinds for word in key.split())


def _unused(prose: str, creatures: list[Occupant], stock: Stock) -> list[str]:
    """What looks like figures, or like creatures that have none anywhere."""
    totals, counts = {tuple(each.hp) for each in creatures}, {str(each.count) for each in creatures}
    prose = OWN_HP.sub(lambda found: "" if hit_points_in(found) in totals else found[0], prose)
    prose = COUNTED.sub(lambda found: "" if found[2] in counts and stock.knows(found[1]) else found[0], prose)
    remarks = []
    for sentence in sentences_of(prose):
        remarks += remark_on(sentence)
        if (strangers := strangers_in(sentence)) and not any(names_in(sentence, stock.knows)):
            remarks.append(f'"{strangers[0]}" may be creatures, but no figures for them were found')
    remarks = list(dict.fromkeys(remarks))
    if (more := len(remarks) - MOST_REMARKS) > 1:
        remarks[MOST_REMARKS:] = [f"{more} more passages look like figures, and are not used"]
    return remarks


def _width(text: str) -> str | None:
    found = WIDTH.search(" ".join(text.split()))
    return f"{max(1, int(found[1] or found[2]))} ft" if found else None


def _row(section: Section, inline: list[Occupant], prose: str, stock: Stock) -> list[Occupant]:
    """Of the wandering monsters; or all of them, where they are not numbered."""
    found = inline + _named(prose, inline, stock, None)
    if section.roll and not found:
        words = shortened(" ".join(section.text.split()))
        stock.notes.append(f'{ROAMING}: no creature was found in row {section.roll}, "{words}"')
    stock.notes += [f"{ROAMING}: {each}" for each in _unused(prose, found, stock)]
    return [replace(each, roll=section.roll) for each in found]


def _room(section: Section, place: str, inline: list[Occupant], prose: str, stock: Stock) -> Room:
    of_captives = [each for each in sentences_of(prose) if CAPTIVITY.search(each)][:MOST_REMARKS]
    creatures = [_if_captive(each, of_captives) for each in inline + _named(prose, inline, stock, place)]
    treasure, left = treasure_in(section.text)
    remarks = _unused(prose, creatures, stock) + [
        f"not counted in its treasure: {shortened(', '.join(left))}"
    ] * bool(left)
    stock.notes += [f"{place}: {each}" for each in remarks]
    return Room(section.key, section.name, section.text, creatures, _width(section.text), treasure)


def _if_captive(creature: Occupant, sentences: list[str]) -> Occupant:
    """A sentence may as well be about its jailer, so it is only pointed out."""
    key = name_key(creature.name)
    if not any(any(names_in(each, lambda name: name_key(name) == key)) for each in sentences):
        return creature
    return replace(creature, guesses=[*creature.guesses, "it may be a captive; take it out if it is no foe"])


def from_file(data: AdventureData, pack: Pack, library: Sequence[StatBlock] = ()) -> Adventure:
    stock, rooms = Stock(pack, library), []
    for at, room in enumerate(data.room):
        side = dict(room.model_extra or {})
        with under("room", at, "members"):
            creatures = [stock.listed(each) for each in side.pop("members", [])]
        rooms.append(Room(str(room.key), room.name, room.text, creatures, room.width, room.treasure, side))
    with under("wandering"):
        wandering = [_listed_row(each, stock) for each in data.wandering]
    with under("wandering_dice"):
        dice = data.wandering_dice and parse(data.wandering_dice).text
    return Adventure(
        data.title, pack.name, rooms, wandering, [], data.options, data.party, data.wandering_chance, dice
    )


def _listed_row(entry: str | TomlTable, stock: Stock) -> Occupant:
    if isinstance(entry, str) or "roll" not in entry:
        return stock.listed(entry)
    member = dict(entry)
    roll = in_words(read_roll(str(member.pop("roll"))))
    return replace(stock.listed(member), roll=roll)
