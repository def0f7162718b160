"""A campaign's file, as a program has it."""

from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from firstblow.campaign import creature_edits, creature_library, draws, game, patrons
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import sheet_of
from firstblow.campaign.creature_edits import CreatureChange
from firstblow.campaign.fights import host
from firstblow.campaign.fights.setup import Setup
from firstblow.campaign.fights.spoils import settle_fight, shares_of
from firstblow.campaign.party import camp, characters, funnel, heirs, hirelings, taking_back
from firstblow.campaign.party.marching_order import arrange, marching_order
from firstblow.campaign.party.people import Person, people
from firstblow.campaign.party.rules.rest import Rest
from firstblow.campaign.party.rules.service import Offer
from firstblow.campaign.party.rules.settlement import Spoils
from firstblow.errors import Refusal
from firstblow.model.enums import Scale
from firstblow.model.roll import TWO_D6
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.toml.document import read_text
from firstblow.play.interlude import Hazard
from firstblow.play.loose_dice import stream_of
from firstblow.play.names import word
from firstblow.play.sources import Source, is_text
from firstblow.prep import imports
from firstblow.prep.imports import Import, Imported
from firstblow.prep.profile import Profile
from firstblow.prep.random_tables import Draw
from firstblow.prep.region_map import MAP_PACK, Map, map_of
from firstblow.prep.travel import Day
from firstblow.public.arguments import Faces, OneOrMore, checked, several
from firstblow.public.fight import Fight
from firstblow.store.export import restore_export, write_export
from firstblow.views.text.wording import listed


class Campaign:
    """A campaign's file, which is made if it is not there. Each change is saved, and most say what happened."""

    @checked
    def __init__(self, path: Source, *, seed: int | None = None, rules: str | None = None) -> None:
        """`rules` is the game of a new campaign, whose ready party is that game's."""
        self._stream = stream_of(seed)
        self._campaign = game.open_for(Path(path), rules)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._campaign.close()

    @property
    def rules(self) -> str:
        """Its game, which is the default wherever a method takes `rules`."""
        self._campaign.catch_up()
        return self._campaign.game

    @checked
    def change_rules(self, rules: str) -> list[str]:
        """Play another game from now on. The lines name whatever does not fit it."""
        return game.choose_game(self._campaign, rules)

    @property
    def people(self) -> dict[str, Person]:
        return {each.name: each for each in people(self._campaign)}

    @checked
    def character(self, who: str) -> Profile:
        self._campaign.catch_up()
        return characters.profile(self._campaign, characters.character_named(self._campaign, who))

    @checked
    def roll_character(
        self, character_class: str = "", level: int = 1, *, name: str = "", rules: str | None = None
    ) -> Profile:
        return self.character(
            heirs.roll_up(self._campaign, rules, self._stream, name, character_class, level).id
        )

    @checked
    def roll_companions(self, player: str, *, rules: str | None = None, anyway: bool = False) -> list[str]:
        return heirs.roll_companions(self._campaign, player, rules, self._stream, anyway)

    @checked
    def choose_class(self, who: str, character_class: str) -> list[str]:
        """For one of level 0 who has earned a level. `Person.class_choices` has those that are open."""
        return funnel.choose_class(self._campaign, who, character_class, self._stream)

    @checked
    def convert_cleric(self, who: str, deity: Source) -> list[str]:
        """Make a priest of a DCC cleric. `deity` is a patron's name, or the text or the path of a deity's TOML."""
        if isinstance(deity, str) and not is_text(deity) and not deity.lower().endswith(".toml"):
            return patrons.convert(self._campaign, who, god=deity)
        return patrons.convert(
            self._campaign, who, deity=str(deity) if is_text(deity) else read_text(Path(deity))
        )

    @checked
    def revise(
        self,
        who: str,
        *,
        name: str | None = None,
        level: int | None = None,
        hp: int | None = None,
        max_hp: int | None = None,
        xp: int | None = None,
        coin: int | None = None,
        armour: str | None = None,
        shield: bool | None = None,
        weapon: str | None = None,
        missile: str | None = None,
        prepared: OneOrMore | None = None,
        items: OneOrMore | None = None,
        anyway: bool = False,
    ) -> list[str]:
        """What is left out stays as it is, but that a new `max_hp` alone leaves the living unhurt."""
        given: dict[str, Any] = {
            "name": name,
            "level": level,
            "hp": hp,
            "max_hp": max_hp,
            "xp": xp,
            "coin": coin,
        }
        given |= {"armour": armour, "shield": shield, "weapon": weapon, "missile": missile}
        given["prepared"] = None if prepared is None else list(several(prepared))
        given["items"] = None if items is None else list(several(items))
        changes = {key: value for key, value in given.items() if value is not None}
        if not changes:
            raise Refusal("nothing was changed")
        self._campaign.catch_up()
        old = characters.character_named(self._campaign, who)
        sheet = replace(sheet_of(old), hp=max_hp if max_hp and old.hp else old.hp, anyway=anyway)
        characters.write_up(self._campaign, replace(sheet, **changes), old.id)
        return [f"{old.name} now has {listed(_in_words(key, value) for key, value in changes.items())}."]

    @checked
    def cast(
        self, who: str, spell: str, at: str = "", *, level: int = 1, dice: Faces = None, anyway: bool = False
    ) -> list[str]:
        """Between fights. `level` is of a spell that the pack lacks, and `dice` has a total for each roll."""
        return camp.cast(
            self._campaign, who, spell, at, self._stream, level=level, dice=dice or (), anyway=anyway
        )

    @checked
    def use(
        self, who: str, item: str, on: str = "", *, dice: Faces = None, anyway: bool = False
    ) -> list[str]:
        """An item, between fights. `dice` has a total for each roll."""
        return camp.use(self._campaign, who, item, on, self._stream, dice=dice or (), anyway=anyway)

    @checked
    def give(self, who: str, item: str, to: str) -> list[str]:
        """Hand over one, or as many as it says: "10 arrows". A wand goes with all its charges."""
        return camp.give(self._campaign, who, item, to, None)

    @checked
    def roll_skill(
        self, who: str, skill: str, *, dc: int | None = None, bonus: int = 0, dice: Faces = None
    ) -> list[str]:
        """One of the skills on its sheet. `dc` is for a check, and is 10 if it is not given."""
        return camp.roll_skill(self._campaign, who, skill, self._stream, dc, bonus, dice or ())

    @checked
    def hazard(
        self,
        who: OneOrMore,
        *,
        what: str = "a trap",
        save: str = "",
        dc: int = 12,
        damage: str = "",
        halved: bool = False,
        dice: Faces = None,
    ) -> list[str]:
        """A trap or the like between fights. A save, or a check such as "agility check", avoids the damage."""
        hazard = Hazard(what, save, dc, damage, halved)
        return camp.meet_hazard(self._campaign, several(who), hazard, self._stream, dice=dice or ())

    @checked
    def cure(self, who: str, what: str) -> list[str]:
        """Take away a lasting condition, a taint or the loss of a weapon; or "spent magic"."""
        return camp.cure(self._campaign, who, what)

    @checked
    def afflict(self, who: str, condition: str) -> list[str]:
        return camp.afflict(self._campaign, who, condition)

    @property
    def marching_order(self) -> dict[str, str]:
        """Each who marches, with the foremost first, and whether that is in "front" or in the "rear"."""
        self._campaign.catch_up()
        order = marching_order(self._campaign)
        return dict.fromkeys(order.front, "front") | dict.fromkeys(order.rear, "rear")

    @checked
    def march(self, front: OneOrMore = (), rear: OneOrMore = ()) -> list[str]:
        """Arrange the marching order. Those who are not named stay in their own line, after those who are."""
        return arrange(self._campaign, several(front), several(rear)).in_words()

    @checked
    def dismiss(self, who: str) -> list[str]:
        """Strike somebody from the campaign for good."""
        self._campaign.catch_up()
        gone = characters.character_named(self._campaign, who)
        characters.dismiss(self._campaign, gone.id)
        return [f"{gone.name} is no longer in the campaign."]

    @checked
    def hire(
        self,
        employer: str,
        name: str = "",
        *,
        character_class: str = "",
        fee: int | None = None,
        gift: bool = False,
        modifier: int = 0,
        dice: Faces = None,
        anyway: bool = False,
    ) -> list[str]:
        total = None if dice is None else TWO_D6.read(dice).total
        offer = Offer(employer, name, character_class, fee, gift, total, anyway, modifier)
        return hirelings.make_offer(self._campaign, offer, self._stream)

    @checked
    def treat(self, hireling: str, treatment: str) -> list[str]:
        return hirelings.treat(self._campaign, hireling, treatment)

    @checked
    def check_loyalty(self, hireling: str, *, peril: bool = False, dice: Faces = None) -> list[str]:
        """After an adventure, or with `peril` in the face of one."""
        total = None if dice is None else TWO_D6.read(dice).total
        return hirelings.check_loyalty(self._campaign, hireling, peril, total, self._stream)

    @checked
    def release(self, hireling: str) -> list[str]:
        return hirelings.release(self._campaign, hireling)

    @checked
    def enlist(self, employer: str, men: int, troops: str, *, anyway: bool = False) -> list[str]:
        return hirelings.enlist(self._campaign, employer, troops, men, anyway)

    @checked
    def pay_month(self, *, anyway: bool = False) -> list[str]:
        return hirelings.pay_month(self._campaign, anyway)

    @checked
    def rest(self, days: int, *, nights_only: bool = False) -> list[str]:
        """Days pass in safety. With `nights_only` they are spent on the move, and only the nights are rest."""
        return characters.take_rest(self._campaign, Rest(days, nights_only), self._stream)

    @checked
    def pass_turns(self, turns: int = 1) -> list[str]:
        """Turns of ten minutes pass, and spells and potions run down."""
        return camp.pass_turns(self._campaign, turns, self._stream)

    @checked
    def start_fight(
        self,
        foes: Source,
        *,
        party: OneOrMore | None = None,
        rules: str | None = None,
        scale: str = "tactical",
        surprise: Literal["nobody", "roll", "party", "foes"] = "nobody",
        distance: int = 0,
        width: int | str = "",
        allies: str = "",
        mercy: bool = False,
        by_the_head: bool = False,
        men_at_arms: bool = False,
        take_alive: bool = False,
    ) -> Fight:
        """The party against those foes: names with counts, stat blocks, or the `Path` of a file of them."""
        text = read_text(Path(foes)) if isinstance(foes, PathLike) else foes
        setup = Setup(
            text,
            rules=rules or "",
            scale=word(Scale, scale),
            surprise=surprise,
            distance=distance,
            width=width,
            allies=allies,
            mercy=mercy,
            by_the_head=by_the_head,
            men_at_arms=men_at_arms,
            take_alive=take_alive,
        )
        return Fight(*host.start_on(self._campaign, setup, None if party is None else several(party)))

    @checked
    def resume_fight(self, title: str = "") -> Fight:
        """By its title, or with none the last that was played and is not over. Its `notes` say what has changed."""
        return Fight(*host.resume_on(self._campaign, title))

    @checked
    def settle(
        self,
        title: str = "",
        *,
        coin: int = 0,
        xp: int = 0,
        level: int | None = None,
        rest: int = 0,
        items: OneOrMore = (),
        finder: str = "",
    ) -> list[str]:
        """By its title, or with none the last that is waiting."""
        self._campaign.catch_up()
        waiting = [card for card in self._campaign.cards.values() if card.awaits_settling()]
        if not waiting:
            raise Refusal("no fight of the party's is waiting to be settled")
        card = host.titled(waiting, title)
        spoils = Spoils(coin, xp, level, rest, items=several(items), finder=finder)
        shares = shares_of(self._campaign, card.id, spoils)
        working = [f"{each.name}'s experience is {each.working}." for each in shares if each.xp]
        return working + settle_fight(self._campaign, card.id, spoils, self._stream)

    @checked
    def unsettle(self, title: str = "") -> list[str]:
        """Take a settlement back whole: by its fight's title, or with none the last that was made."""
        self._campaign.catch_up()
        settled = taking_back.settled_fights(self._campaign)
        if not settled:
            raise Refusal("no fight has a settlement that can be taken back")
        return taking_back.unsettle(self._campaign, host.titled(settled, title).id)

    @checked
    def name_heir(self, who: str, heir: str) -> list[str]:
        return heirs.name_heir(self._campaign, who, heir)

    @checked
    def inherit(self, dead: str, *, character_class: str = "") -> list[str]:
        return heirs.inherit(self._campaign, dead, self._stream, character_class)

    @checked
    def disinherit(self, dead: str) -> list[str]:
        """Take back what was inherited from that character."""
        return taking_back.disinherit(self._campaign, dead)

    @checked
    def take_up(self, who: str, player: str) -> list[str]:
        return heirs.take_up(self._campaign, who, player)

    @checked
    def draw(self, table: str, *, rules: str | None = None, dice: Faces = None, unseen: bool = False) -> Draw:
        """With `unseen` it skips the results that such draws have had before."""
        return draws.draw_for(self._campaign, rules, table, self._stream, dice or (), unseen)

    @checked
    def travel(self, terrain: str, *, rules: str | None = None, dice: Faces = None) -> Day:
        """A day's travel. `dice` are totals rolled at the table, one for each roll in turn."""
        return draws.travel_for(self._campaign, rules, terrain, self._stream, dice or ())

    @checked
    def forget_draws(self, *, rules: str | None = None) -> None:
        """Every row of that pack's tables is unseen again."""
        draws.forget_draws(self._campaign, rules)

    @checked
    def draw_map(self, *, rules: str = MAP_PACK, seed: int | None = None) -> Map:
        """The map that its hunts are dealt from. A seed draws another, and keeps it."""
        chart = map_of(self._campaign.pack(rules), draws.map_seed(self._campaign) if seed is None else seed)
        draws.keep_map(self._campaign, chart.seed)
        return chart

    @checked
    def import_creatures(
        self,
        source: Source | bytes,
        *,
        rules: str | None = None,
        ac: str | None = None,
        party: bool = False,
    ) -> Import:
        """As `read_creatures`, but they are kept: in the library, or with `party` as characters."""
        pack = self._campaign.pack(rules)
        read, blocks = imports.read_source(source, pack, ac)
        kept = (
            creature_library.enrol(self._campaign, pack, rules, read.creatures)
            if party
            else creature_library.shelve(self._campaign, blocks)
        )
        return Import(read.creatures, kept + read.notes)

    @checked
    def library(self, words: str = "", *, rules: str | None = None) -> list[Imported]:
        """Those of its creatures whose names hold the words."""
        return creature_library.under(
            Creatures(self._campaign.pack(rules)),
            creature_library.search(self._campaign.rows, words),
        )

    @checked
    def revise_creature(
        self,
        creature: str,
        *,
        name: str | None = None,
        ac: str | int | None = None,
        hd: str | int | None = None,
        hp: str | int | None = None,
        attacks: str | None = None,
        move: str | None = None,
        morale: str | int | None = None,
        specials: str | None = None,
        notes: str | None = None,
    ) -> list[str]:
        """One of the library's. Each is as a stat block prints it, and what is left out stays as it is."""
        change = CreatureChange(name, ac, hd, hp, attacks, move, morale, specials, notes)
        return [f"{creature_edits.revise(self._campaign, creature, change).block.name} is changed."]

    @checked
    def export(self, path: Source) -> None:
        """All of it, as JSON, in a new file."""
        self._campaign.keep_packs()
        write_export(self._campaign.database, Path(path))

    @staticmethod
    @checked
    def restore(exported: Source, path: Source) -> "Campaign":
        """A new campaign file from what `export` wrote."""
        restore_export(Path(exported), Path(path), _read_through)
        return Campaign(path)


def _in_words(key: str, value: object) -> str:
    if isinstance(value, list):
        return f"{listed(value) or 'nothing'} {'to carry' if key == 'items' else key}"
    if isinstance(value, bool):
        return f"{'a' if value else 'no'} {key}"
    return f"{key.replace('_', ' ')} {value}"


def _read_through(path: Path) -> None:
    campaign = OpenCampaign(path)
    with closing(campaign.database):
        for card in campaign.cards.values():
            if card.recipe is None:
                campaign.rows.blueprint(card.id)
                campaign.rows.history(card.id)
