"""PDFs that are written here, piece by piece, so that where each word stands is known."""

import pytest

import firstblow
from firstblow.importers.pdf import read_pdf


def drawn(x, y, text, size=10, font="R"):
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font} 1 Tf {size} 0 0 {size} {x} {792 - y} Tm ({escaped}) Tj ET"


def pdf(*pages, trailer=""):
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}>>"
        for key, name in (("R", "Helvetica"), ("B", "Helvetica-Bold"))
    )
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for at, page in enumerate(pages):
        stream = "\n".join(page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<<{fonts}>>>>/Contents {4 + 2 * at} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


LEFT = [
    "Rust streaks the walls of this long hall.",
    "3 Mire Hounds: AC 6, HD 3+1, #AT 1,",
    "D 1-8, MV 12, ML 8.",
]
RIGHT = [
    "In the rafters above the great door lurk 2",
    "soot herons (AC 7, HD 2, #AT 1, D 1-6,",
    "ML 7). They nest in the cold chimney.",
]
# Row by row and from the foot of the page, which is not how it is read.
COLUMNS = [
    drawn(x, 140 + 12 * row, lines[row]) for row in (2, 1, 0) for x, lines in ((320, RIGHT), (50, LEFT))
] + [drawn(150, 100, "The Drowned Mill and Its Cellars", 20, "B"), drawn(300, 770, "17")]


def test_columns_are_read_one_after_the_other_under_their_title():
    lines = read_pdf(pdf(COLUMNS))
    assert [each.text for each in lines] == ["The Drowned Mill and Its Cellars", *LEFT, *RIGHT]
    assert [(each.heading, bool(each.bold)) for each in lines[:2]] == [(1, True), (0, False)]


def test_its_creatures_are_imported():
    read = firstblow.read_creatures(pdf(COLUMNS), rules="bx").creatures
    assert [(each.name, each.count, each.ac, each.attacks[0].damage) for each in read] == [
        ("Mire Hounds", 3, 6, "1d8"),
        ("soot herons", 2, 7, "1d6"),
    ]


def test_a_block_runs_over_the_page_past_a_running_head_and_its_table_stays_whole():
    rows = [
        ("Armour Class", "4 [15]"),
        ("Hit Dice", "5+1"),
        ("Attacks", "2 x claw (1d4), 1 x bite (2d8)"),
        ("Morale", "9"),
    ]
    cells = [
        [drawn(50, 600 + 12 * at, label, font="B"), drawn(150, 600 + 12 * at, value)]
        for at, (label, value) in enumerate(rows)
    ]
    head = drawn(50, 30, "Beasts of the Fen")
    data = pdf(
        [head, drawn(50, 570, "Slate Badger", 14), *cells[0], *cells[1]], [head, *cells[2], *cells[3]], [head]
    )
    (badger,) = firstblow.read_creatures(data, rules="bx").creatures
    assert (badger.name, badger.ac, badger.hd, badger.morale, len(badger.attacks)) == (
        "Slate Badger",
        4,
        5,
        9,
        2,
    )
    assert "Fen" not in badger.notes


LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (pdf(["0 0 612 792 re f"]), "has no text, only pictures"),
        (pdf(COLUMNS, trailer=LOCKED), "is encrypted"),
        (pdf(COLUMNS)[:60], "is damaged"),
        (pdf(*[[]] * 2001), "has 2,001 pages; it may have up to 2,000"),
    ],
    ids=["a scan", "encrypted", "damaged", "too long"],
)
def test_refusals(data, words):
    with pytest.raises(firstblow.Refusal, match=words):
        firstblow.read_creatures(data)
