"""Takes the README's pictures from the real window. The argument is the folder for them."""

import os
import subprocess
import sys
import time
from pathlib import Path

from driver import Program, Window, extents, wait_for

GAME = """Q16 D4 Q3 D16 R5 C14 F3 C6 K4 O17 R14 K17 C3 C4 D3 E4 E3 G4 G3 R17 Q17 Q18 P18 R18 P17
S15 S14 R16 R15 S16 C10 E10 C8 D12 H4 G5 D7 D6 E8 F8 F9 E9 D9 F7 E7 G9"""


def use_gnome_defaults():
    settings = Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0", "settings.ini")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n")


def stage_go(window):
    board = window.go_board()
    window.press("ctrl+e")
    board.click(GAME)
    window.press("F5")
    window.find("Stop")
    wait_for(lambda: not window.shows("Stop"), "the review to end")
    window.press("Left Left Left Left Left")
    board.click("E9 F7 F9")
    window.press("ctrl+b End alt+Prior")
    window.click("Mistakes")
    window.point_at(window.find("Variations"))


def stage_queens(window):
    window.click("Queens")
    window.press("ctrl+2")
    window.chessboard()
    window.click(window.find_control("C"))
    window.press("ctrl+f ctrl+d Left Left Left Left")
    window.point_at(window.find("Tested"))


def take(name, stage, color_scheme):
    environment = {**os.environ, "ADW_DEBUG_COLOR_SCHEME": color_scheme}
    environment["XDG_STATE_HOME"] += name  # So that no draft comes back.
    with Program([], environment) as process:
        try:
            window = Window(process, "Queenstone")
            stage(window)
            time.sleep(4)  # For the animations to end and the focus ring to fade.
            box = extents(window.frame)
            crop = f"{box.width}x{box.height}+{window.border}+{window.border}"
            screen = f"xwd:{os.environ['QS_SCREEN_FILE']}"
            picture = Path(sys.argv[1], f"{name}.png")
            command = ["convert", screen, "-crop", crop, "-strip", "+repage", picture]
            subprocess.run(command, check=True)
        finally:
            process.kill()


use_gnome_defaults()
take("go", stage_go, "prefer-light")
take("queens", stage_queens, "prefer-dark")
