"""The way to every page, and to each dialog that has a key, from a window with RECORD open."""

from collections import namedtuple

RECORD = """(;SZ[9]KM[6.5]PB[Black]PW[White]TM[600]QSA[1 9 0 0.5 ee];B[cc]QSA[1 9 -9 0.1 ee]
C[A modest start.];W[ee]QSA[1 9 -9 0.1 gc](;B[gc]TR[ee];W[cg])(;B[cg]))
(;AB[sr]AW[rr];B[rs];W[qs];B[ss]C[RIGHT])"""

# After its keys, a stop shows its landmark: in the main window, or as the title of a dialog.
Stop = namedtuple("Stop", "name keys landmark is_dialog", defaults=[False])

STOPS = [
    Stop("play", "Next Next ctrl+e", "Move 2 of 4"),
    Stop("estimate", "ctrl+equal", "Who Is Ahead?"),
    Stop("count", "alt+p alt+p", "Resume Game"),
    Stop("edit", "ctrl+z ctrl+z ctrl+e ctrl+f", "Close Search"),
    Stop("review", "Escape ctrl+r alt+Prior", "Keep"),
    Stop("new-game", "ctrl+1 ctrl+n", "New Game", True),
    Stop("players", "ctrl+shift+p", "Players", True),
    Stop("game-info", "ctrl+i", "Game Information", True),
    Stop("games", "ctrl+k", "Games", True),
    Stop("export", "ctrl+shift+e", "Export Diagram", True),
    Stop("preferences", "ctrl+comma", "Preferences", True),
    Stop("lessons", "ctrl+shift+l", "Learn the Rules · 1 of 12"),
    Stop("problems", "ctrl+shift+o", "Solve Problems · 1 of 2 · solved: 0"),
    Stop("learn", "Escape", "Open Problems…"),
    Stop("guessing", "ctrl+shift+g", "Show Answer"),
    Stop("retrying", "ctrl+shift+r", "Show Answer"),
    Stop("shortcuts", "ctrl+question", "Keyboard Shortcuts", True),
    Stop("help", "F1", "Help", True),
    Stop("browse", "alt+2", "Solution 1 of 92"),
    Stop("watch", "ctrl+2 ctrl+d", "Next Dead End"),
    Stop("solve", "ctrl+3 ctrl+d", "Open ID"),
]
