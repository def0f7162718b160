"""What `firstblow rules` shows, for the parts of a pack that play never announces."""

import json
import subprocess
import sys
from functools import cache


@cache
def shown(pack: str, topic: str) -> dict:
    command = [sys.executable, "-m", "firstblow", "rules", pack, topic, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
