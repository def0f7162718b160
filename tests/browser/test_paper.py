"""The sheets as they come out of a printer: read back from the PDF, with nothing off the page."""

import pypdfium2
from conformance.playouts import document

BRAND = {"name": "Brand", "class": "warrior", "level": 3, "hp": 20, "abilities": {"strength": 17}}
ILSE = {"name": "Ilse", "class": "wizard", "level": 2, "hp": 6, "weapon": "staff"}
ILSE |= {"abilities": {"strength": 13, "agility": 10, "stamina": 9, "intelligence": 16}}
RAIDERS = {"name": "Raider", "count": 5, "hd": 1, "hp": [1, 2, 3, 4, 5], "ac": 12}
SIDES = [
    {"name": "Party", "members": [BRAND | {"weapon": "longsword", "missile": "longbow"}, ILSE]},
    {"name": "Foes", "members": [RAIDERS]},
]
LEAST_MARGIN = 14  # points; a printer cannot reach the edge


def printed(page, path, paper="A4"):
    """Each page's words."""
    page.goto(path)
    pages = []
    with pypdfium2.PdfDocument(page.pdf(format=paper)) as pdf:
        for leaf in pdf:
            text, (width, height) = leaf.get_textpage(), leaf.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                assert min(left, bottom, width - right, height - top) > LEAST_MARGIN, path
            pages.append(" ".join(text.get_text_bounded().split()))
    return pages


def test_a_fights_sheet_is_of_the_fight_as_it_stands(table):
    """Strength 17 is +2, 13 is +1 and 5 is -2. A warrior's deed die is a d5 at level 3, and a wizard has +1 at 2."""
    id = table.api.start(document({"rules": "dcc", "side": SIDES}))
    page = table.page(f"/fights/{id}/sheet", table.api.link)
    [before] = printed(page, page.url)
    for words in ("longsword 1d8+2+deed, longbow 1d6+deed", "deed die 1d5", "staff 1d4+1", "Ilse 10+"):
        assert words in before
    assert "spell check +4; spellburn from Strength 13, Agility 10, Stamina 9" in before
    assert "12+ / 14+ / 12+ on d16" in before

    table.api.do("score", who="Ilse", score="strength", value=5)
    table.api.do("status", who="Raider 1", status="fled")
    table.api.do("status", who="Raider 2", status="removed")
    table.api.do("condition", who="Raider 3", condition="asleep")
    table.api.do("condition", who="Raider 4", condition="prone", rounds=2)
    [after] = printed(page, page.url, "Letter")
    for words in (
        "staff 1d4-2",
        "spellburn from Strength 5",
        "Ilse 13+",
        "Raider 4 prone (2 rounds left)",
        "5: 5",
    ):
        assert words in after
    assert "Fled: Raider 1. Removed: Raider 2. Asleep: Raider 3 (3 hp)." in after
    assert not [box for box in ("1: 1", "2: 2", "3: 3") if box in after or box not in before]


def test_a_battle_and_a_character_are_a_page_each(table):
    page = table.page(table.api.link)
    id = table.example("dragon's gate")
    table.api.do("revise-unit", who="Goblins", status="fled")
    [battle] = printed(page, f"/fights/{id}/sheet")
    assert all(words in battle for words in ("Osric", "Dragon to come", "Wolf riders (10)", "Fled: Goblins."))
    assert "Goblins (30)" not in battle
    osric = table.api.get("/api/party")[0]
    [character] = printed(page, f"/party/{osric['id']}/sheet")
    assert character.startswith("Osric Swordsman, Fighting-Man of level 3 Hit points 15")
