"""The way to every page, dialog and menu, from a window with RECORD open."""

from collections import namedtuple

RECORD = """(;SZ[9]KM[6.5]PB[Black]PW[White]TM[600]QSA[1 9 0 0.5 ee];B[cc]QSA[1 9 -9 0.1 ee]
C[A modest start.];W[ee]QSA[1 9 -9 0.1 gc](;B[gc]TR[ee];W[cg])(;B[cg]))
(;AB[sr]AW[rr];B[rs];W[qs];B[ss]C[RIGHT])"""

# After its keys, a stop shows its landmark: words in the main window, the title of a dialog, the
# heading of a question, or the button of a menu.
PAGE, DIALOG, QUESTION, MENU = range(4)
Stop = namedtuple("Stop", "name keys landmark kind", defaults=[PAGE])

STOPS = [
    Stop("play", "Next Next ctrl+e", "Move 2 of 4"),
    Stop("go-menu", "", "Main Menu", MENU),
    Stop("estimate", "ctrl+equal", "Who Is Ahead?"),
    Stop("count", "alt+p alt+p", "Resume Game"),
    Stop("edit", "ctrl+z ctrl+z ctrl+e ctrl+f", "Close Search"),
    Stop("review", "Escape ctrl+r alt+Prior", "Keep"),
    Stop("analysis-menu", "ctrl+e", "Analysis Menu", MENU),
    Stop("annotation-menu", "", "Annotation Menu", MENU),
    Stop("variation-menu", "", "Variation Menu", MENU),
    Stop("life", "ctrl+g c 7 Return", "Close"),
    Stop("new-game", "Escape ctrl+1 ctrl+n", "New Game", DIALOG),
    Stop("players", "ctrl+shift+p", "Who Plays On?", QUESTION),
    Stop("game-info", "ctrl+i", "Game Information", DIALOG),
    Stop("games", "ctrl+k", "Games", DIALOG),
    Stop("export", "ctrl+shift+e", "Export Diagram", DIALOG),
    Stop("preferences", "ctrl+comma", "Preferences", DIALOG),
    Stop("lessons", "ctrl+shift+l", "Learn the Rules · 1 of 12"),
    Stop("problems", "ctrl+shift+o", "Solve Problems · 1 of 1 · solved: 0"),
    Stop("learn", "Escape", "Open Problems…"),
    Stop("capture", "ctrl+shift+w ctrl+u", "It stays"),
    Stop("program-menu", "", "Program Menu", MENU),
    Stop("guessing", "ctrl+shift+g", "Show Answer"),
    Stop("retrying", "Escape ctrl+shift+r", "Show Answer"),
    Stop("library", "ctrl+4", "Your Library"),
    Stop("library-menu", "", "Library Menu", MENU),
    Stop("patterns", "ctrl+2 ctrl+shift+f", "Next Move"),
    Stop("shortcuts", "ctrl+question", "Keyboard Shortcuts", DIALOG),
    Stop("help", "F1", "Help", DIALOG),
    Stop("browse", "alt+2", "Solution 1 of 92"),
    Stop("queens-menu", "", "Main Menu", MENU),
    Stop("go-to", "ctrl+g", "Go to Solution Number", QUESTION),
    Stop("overview", "ctrl+a", "By Class"),
    Stop("watch", "Escape ctrl+2 ctrl+d", "Next Dead End"),
    Stop("solve", "ctrl+3 ctrl+d", "Open ID"),
    Stop("calendar", "ctrl+shift+k", "Calendar", DIALOG),
    Stop("painter", "ctrl+shift+b", "Your Own Board", DIALOG),
]
