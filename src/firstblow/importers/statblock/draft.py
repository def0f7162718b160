"""A stat block while its fields are being read."""

from dataclasses import dataclass, field

from firstblow.importers.statblock.block import BOTH_SCALES, Basis, Crit, Dialect, Scale


@dataclass
class Draft:
    """Its fields are a `StatBlock`'s, but for those that are explained."""

    dialect: Dialect = "old-school"
    ac: int | None = None
    ac_scale: Scale = "descending"
    hd: float | None = None
    hd_bonus: int = 0
    hp: tuple[int, ...] = ()
    several: bool = False  # the hp are for "each"
    morale: int | None = None
    thac0: int | None = None
    move: int | None = None
    fly: int | None = None
    saves: dict[str, int] = field(default_factory=dict)
    saves_as: str | None = None
    character_class: str | None = None
    level: int | None = None
    ac_basis: Basis = "inferred"
    both_scales: int = BOTH_SCALES
    by_the_round: bool = False  # its move is in feet a round, and not feet a turn
    hp_dice: str | None = None
    initiative: int | None = None
    actions: str | None = None
    crit: Crit | None = None
    save_bonuses: dict[str, int] = field(default_factory=dict)
    speeds: dict[str, int] = field(default_factory=dict)
    alignment: str | None = None
    attack_text: str = ""  # these two are parallel lists, so neither can be read alone
    damage_text: str = ""
    specials: list[str] = field(default_factory=list)
    defences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    moot_in_dcc: set[str] = field(default_factory=set)
    dcc_remarks: list[str] = field(default_factory=list)

    def remark_outside_dcc(self, remark: str) -> None:
        """Own up to a guess that a DCC pack has no need of."""
        self.remarks.append(remark)
        self.moot_in_dcc.add(remark)
