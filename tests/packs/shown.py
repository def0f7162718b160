"""What `firstblow rules` shows, for the parts of a pack that play never announces."""

import io
import json
from contextlib import redirect_stdout, suppress
from functools import cache
from unittest.mock import patch

from firstblow.cli.main import main


@cache
def shown(*words: str) -> dict:
    printed = io.StringIO()
    with (
        patch("sys.argv", ["firstblow", "rules", *words, "--json"]),
        redirect_stdout(printed),
        suppress(SystemExit),
    ):
        main()
    return json.loads(printed.getvalue())
