"""What release 0.1, which is commit 01e2310, offered and stored. Its files never change.

0.1/interface was recorded from that release's programs. 0.1/stored is what they wrote, but for
problems.sgf, which they were given:

  queenstone/        the state folder after a kill in the middle of a timed game, with a half-solved
                     puzzle, the first lesson, and the first and the last of problems.sgf
  reviewed.sgf       a game that the window reviewed and saved
  count.checkpoint   of "queens count 17 --distinct", which was killed
  keyfile            every setting, and none at its default. The window wrote some, and gsettings
                     the others with that release's schema. Its two paths are made up.
"""

import json
from pathlib import Path

INTERFACE = Path(__file__).with_name("0.1") / "interface"
STORED = Path(__file__).with_name("0.1") / "stored"


def read_interface(name):
    return json.loads((INTERFACE / name).read_text())
