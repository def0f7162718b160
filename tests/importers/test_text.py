"""From bytes, and from HTML, to text."""

import pytest

import firstblow
from firstblow.importers.statblock.html_text import without_html

TABLE = "Name,AC,HD\n{},7,4"


def names(source):
    return [each.name for each in firstblow.read_creatures(source).creatures]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Змей", "Żmij", "鬼", "Éowyn"])
def test_a_short_file_keeps_its_letters(name, encoding):
    assert names(TABLE.format(name).encode(encoding)) == [name]


@pytest.mark.parametrize("name", ["Éowyn", "Gnäsher", "Brøtfr", "Ælfwine"])
def test_windows_1252(name):
    assert names(TABLE.format(name).encode("cp1252")) == [name]


def test_bytes_of_no_known_encoding_are_refused_by_name(tmp_path):
    (tmp_path / "odd.toml").write_bytes(b"a = \x81")
    with pytest.raises(firstblow.Refusal, match=r"odd\.toml is not text in UTF-8.*save it as UTF-8"):
        firstblow.load(tmp_path / "odd.toml")


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<H2 class=x>Orc</H2><ul><li>one<li>two</ul>", "\n## Orc\n\n- one\n- two"),
        ("<tr><th>AC</th>\n <td><b>6</b> [13]</td></tr>", "AC | 6 [13] | \n"),
        ("one<br>two<br />three<br class=x>", "one\ntwo\nthree\n"),
        ("2 &times; claw, D&D", "2 × claw, D&D"),
        ("<!DOCTYPE html><style>p { x: 1 }</style><script>a < 1</script><!-- <b>AC 2</b> -->Orc", "Orc"),
    ],
)
def test_html_is_read_as_it_is_shown(page, text):
    assert without_html(page) == text


@pytest.mark.parametrize(
    "text",
    [
        "HD <1",
        "flees if hp <half\n<![x",
        "<https://example.org>",
        "<!-- Orc",
        "<a b='>'" * 3,
        "&#" + "9" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_what_only_looks_like_html_stays(text):
    assert without_html(text) == text


def test_a_one_line_block_may_be_html():
    assert names('<p><span class="name">Mire Hound</span>: AC&nbsp;6; HD 3</p>') == ["Mire Hound"]
