"""What the shell offers on Tab. Click does the rest."""

import glob
from collections.abc import Iterable

from click import Context, Parameter
from click.shell_completion import CompletionItem


def fights(_: Context, __: Parameter, typed: str) -> list[CompletionItem]:
    from firstblow.play.sources import example_names

    return _names_or_files(example_names(), typed, ".toml", ".json")


def examples(_: Context, __: Parameter, typed: str) -> list[str]:
    from firstblow.play.sources import example_names

    return _beginning(example_names(), typed)


def packs(_: Context, __: Parameter, typed: str) -> list[CompletionItem]:
    from firstblow.packs.loader import shipped_packs

    return _names_or_files(shipped_packs(), typed, ".toml")


def topics(_: Context, __: Parameter, typed: str) -> list[str]:
    from firstblow.views.pack_tables import TOPICS

    return _beginning(TOPICS, typed)


def files(_: Context, __: Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _beginning(names: Iterable[str], typed: str) -> list[str]:
    return [name for name in names if name.startswith(typed)]


def _names_or_files(names: Iterable[str], typed: str, *endings: str) -> list[CompletionItem]:
    """Bash offers either our words or its own files, so while a name fits, the files are found here too."""
    shipped = _beginning(names, typed)
    if not shipped:
        return [CompletionItem(typed, type="file")]
    start = glob.escape(typed)
    own = [path for ending in (*endings, "/") for path in glob.glob(f"{start}*{ending}")]  # noqa: PTH207
    return [CompletionItem(each) for each in [*sorted(own), *shipped]]
