"""Today's window opens what release 0.1 stored, and has its actions and keys."""

import configparser
import os
import re
import shutil
import unittest
from pathlib import Path

import tap
from driver import PATIENCE_SECONDS, WindowTest, wait_for, walk
from first_release import STORED, read_interface
from gi.repository import Gio

OBJECT_PATHS = {
    "app": "/io/github/queenstone/Queenstone",
    "win": "/io/github/queenstone/Queenstone/window/1",
}


def list_actions(program):
    """Each with the type of its parameter, as other programs see them."""
    actions = {}
    for group, path in OBJECT_PATHS.items():
        (descriptions,) = program.bus.call_sync(
            bus_name="io.github.queenstone.Queenstone",
            object_path=path,
            interface_name="org.gtk.Actions",
            method_name="DescribeAll",
            parameters=None,
            reply_type=None,
            flags=Gio.DBusCallFlags.NO_AUTO_START,
            timeout_msec=PATIENCE_SECONDS * 1000,
            cancellable=None,
        ).unpack()
        for name, (_, parameter_type, _) in descriptions.items():
            actions[f"{group}.{name}"] = parameter_type
    return actions


def expect_in_order(window, *names):
    """Other names may come between them. It is quicker than a find() for each."""
    shown = []

    def look():
        shown[:] = [node.name for node in walk(window.frame)]
        rest = iter(shown)
        return all(name in rest for name in names)

    wait_for(look, lambda: f"{names} in {shown}")


class Stored(WindowTest):
    """Starting is the slow part, so each test looks at several things."""

    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "queenstone", self.folder / "queenstone")

    def test_game_puzzle_settings_and_actions(self):
        self.keyfile.parent.mkdir(parents=True)
        shutil.copy(STORED / "keyfile", self.keyfile)
        window = self.start(title="• Black – Queenstone Level 3")
        window.press("F9")  # The settings hide the sidebar.

        actions = read_interface("actions.json").items()
        self.assertEqual(actions - list_actions(window.process).items(), set())
        self.check_game(window)
        self.check_new_game_dialog(window)
        self.check_puzzle(window)

    def check_game(self, window):
        """The draft gives Black 585.6 seconds less 0.3 that are spent, and White 598.8."""
        black = ["You", "9:46", "+3×0:45"]
        white = ["Computer · Level 3", "0 prisoners · komi 7.5", "9:59", "+3×0:45"]
        expect_in_order(window, "Move 6 of 6", *black, *white, "Paused", "Chinese")
        board = window.go_board(9, 9)
        colors = [board.holds(name).split(",")[0] for name in "E5 E7 C3 G6 G7 H5".split()]
        self.assertEqual(colors, ["black", "white"] * 3)

    def check_new_game_dialog(self, window):
        window.press("ctrl+n")
        dialog = window.dialog("New Game")
        expect_in_order(dialog, "Black", "Tin", "White", "Level 3", "Nigiri", "Chinese", "Byo-yomi")
        dialog.close()
        window.focus()

    def check_puzzle(self, window):
        window.press("alt+2")
        board = window.chessboard(6)
        board.expect("a6", "queen, region A, blue")
        board.expect("d5", "queen, region D, purple")
        board.expect("b1 c1", "crossed out, region E, yellow")
        board.expect("f6", "crossed out, attacked, region C, green")
        expect_in_order(window, "2 of 6 queens", "6 × 6 · Hard", "Given Queens", "Hard")

        # Its clock runs while it is shown, so the time is read from what is saved again.
        path = self.folder / "queenstone" / "puzzle"
        board.click("f2 f2")  # The settings ask for a second press.
        self.expect_file(path, "f2")
        saved = configparser.ConfigParser()
        saved.read(path)
        self.assertGreaterEqual(saved.getint("Queenstone Puzzle", "Seconds"), 17)
        self.assertEqual(saved.getint("Queenstone Puzzle", "Hints"), 1)

    def test_review_keys_and_solved_problems(self):
        shutil.rmtree(self.folder / "queenstone" / "drafts")
        window = self.open((STORED / "reviewed.sgf").read_text())
        self.check_review(window)
        self.check_keys(window)

        self.assertEqual(self.launch(STORED / "problems.sgf").wait(PATIENCE_SECONDS), 0)
        window = window.dialog("problems.sgf")
        window.press("ctrl+shift+o")
        expect_in_order(window, "Side", "Black to Play · 2 of 3 · solved: 2")

    def check_review(self, window):
        """These are the figures that release 0.1 showed."""
        window.click("Mistakes")
        mistakes = ["White A8", "E7", "−10.1", "Black C4", "D7", "−2.3"]
        mistakes += ["Black J1", "G4", "−10.8", "White E3", "F3", "−3.5"]
        expect_in_order(window, "Ann", "Ben", *mistakes)
        window.click("Report")
        expect_in_order(window, "Mean Loss", "Opening", "3.6", "3.6")

    def check_keys(self, window):
        """Keys of the Go page that tests/app does not press."""
        window.press("ctrl+f")
        window.type("side")
        window.press("ctrl+g")
        window.find("Move 6 of 8")
        window.press("Escape End ctrl+Prior alt+Right")
        window.go_board(9, 9).click("A1")  # A variation at move 8.
        for keys, ending in [
            ("ctrl+shift+Up", ";W[gf];B[dc](;W[ai])(;W[eg]))"),
            ("ctrl+shift+Down", ";W[gf];B[dc](;W[eg])(;W[ai]))"),
            ("alt+Up shift+Delete", ";W[gf](;W[eg])(;W[ai]))"),
            ("ctrl+z", ";W[gf];B[dc](;W[eg])(;W[ai]))"),
            ("ctrl+y", ";W[gf](;W[eg])(;W[ai]))"),
        ]:
            window.press(f"{keys} ctrl+s")
            wait_for(lambda: self.read_moves().endswith(ending), f"{keys} to give {ending}")
            window.expect_saved()

    def read_moves(self):
        return re.sub(r"\n|(QSA|C)\[[^]]*]", "", (self.folder / "game.sgf").read_text())


class Accelerators(unittest.TestCase):
    def test_each_has_its_action(self):
        (path,) = Path(os.environ["QS_SOURCE"], "src").rglob("qs-application.c")
        rows = re.findall(r'\{ "(\w+\.[\w:-]+)", "(.+)" }', path.read_text())
        today = {keys: action for action, keys in rows}
        self.assertEqual(read_interface("accelerators.json").items() - today.items(), set())


tap.main()
