import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pyatspi
import tap
from driver import PATIENCE_SECONDS, WITH_CHOOSER, WindowTest, extents, wait_for, walk

SCRIPTED = os.environ["QS_SCRIPTED_ENGINE"]

# It plays only if it is given a network that exists.
FAKE_KATAGO = """
import os, sys
if "-model" not in sys.argv:
    sys.exit("-model MODELFILENAME.bin.gz was not specified")
os.stat(sys.argv[sys.argv.index("-model") + 1])
for line in sys.stdin:
    print("=", {"name": "KataGo", "genmove": "Q16"}.get(line.split()[0], ""), end="\\n\\n")
    sys.stdout.flush()
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def is_pressed(button):
    states = button.getState()
    return states.contains(pyatspi.STATE_PRESSED) or states.contains(pyatspi.STATE_CHECKED)


def is_clock_with_increment(node):
    """Ten minutes and twenty more, less however long the move took."""
    return re.fullmatch(r"2\d:\d\d|30:00", node.name) is not None


class Match(WindowTest):
    def setUp(self):
        super().setUp()
        self.log = self.folder / "engine.log"
        self.network = self.folder / "net.bin"
        shutil.copy(os.environ["QS_RANDOM_NETWORK"], self.network)

    def begin(self, title="Queenstone", environment=None, **settings):
        if settings:
            self.preset(go_width=9, go_height=9, network=bytes(self.network), **settings)
        self.window = self.start(title=title, **(environment or {}))
        self.board = self.window.go_board(9, 9)

    def new_game(self):
        self.window.press("ctrl+n")
        self.window.dialog("New Game").press("Return")
        self.window.focus()

    def play_scripted(self, steps, **settings):
        engines = {"Tin": [SCRIPTED, str(self.log), *steps.split()]}
        self.begin(engines=engines, go_white="engine:Tin", **settings)
        self.new_game()
        self.window.find("Tin")

    def test_built_in_opponent_undo_and_hint(self):
        self.begin(go_white="level:2")
        self.new_game()
        self.window.find("You")
        self.board.click("E5")
        self.window.find("Move 2 of 2")
        self.assert_controls_are_named(self.window)

        self.window.press("ctrl+z")
        self.window.find("Move 0 of 0")
        self.window.press("ctrl+h")
        self.board.expect_note(("Try ", "Nothing is left"))

    def test_offers_another_level(self):
        self.begin(go_white="level:2", player_name="Ann")
        self.new_game()
        self.window.find("Computer · Level 2")
        self.window.click("Resign")
        self.assert_controls_are_named(self.window)
        self.window.click("Try Level 1")
        self.window.answer("Save This Game?", "alt+d")
        self.window.find("Computer · Level 1")
        self.window.find("Ann")

    def test_rematch_and_review(self):
        self.play_scripted("resign resign")
        self.board.click("E5")
        self.window.click("Rematch")
        self.board.expect("E5", "empty")
        self.window.find("Tin")

        self.window.focus()
        self.board.click("D4")
        self.window.click("Review This Game")
        study = self.window.find_control("Study")
        wait_for(lambda: is_pressed(study), "Study")

    def test_first_game(self):
        window = self.start()
        window.find("Learn the Rules")
        window.find("Open a Record")
        self.assert_controls_are_named(window)
        window.click("Play the Computer")
        window.find("Computer · Level 1")
        self.assertFalse(window.shows("Open a Record"))

        window.go_board(9, 9).click("E5")
        window.find("Move 2 of 2")
        window.press("alt+p")
        window.find_words("The computer played on")

    def test_first_click_takes_the_invitations_away(self):
        window = self.start()
        window.find("Play the Computer")
        window.go_board().click("D4")
        window.find("White to Play")
        self.assertFalse(window.shows("Play the Computer"))

    def test_capture_go(self):
        self.begin(go_white="person", go_capture_goal=1)
        self.new_game()
        self.window.find("The first to capture 1 stone wins")
        self.board.click("A2 A1 B1")
        self.window.find("Captured 1 of 1")
        self.window.find("Rematch")
        self.board.click("E5")
        self.board.expect_note("The game is over")

    def test_a_narrow_window_tells_the_lead_on_the_board(self):
        window = self.open("(;SZ[9]HA[4]KM[0.5]AB[cc][cg][gc][gg];W[ee];B[eg])")
        window.resize(360, 640)
        board = window.go_board(9, 9)
        window.press("End ctrl+1 ctrl+equal")
        board.expect_note("Black is about")

    def test_who_is_ahead(self):
        window = self.open("(;SZ[9]HA[4]KM[0.5]AB[cc][cg][gc][gg];W[ee];B[eg])")
        window.press("End ctrl+1")
        window.click("Who Is Ahead?")
        window.find_words("Black is about")
        window.press("ctrl+equal")
        self.assertFalse(window.shows("Accept"))

        window.press("alt+p alt+p")
        window.find("The Game Is Not Finished")
        self.assertFalse(window.shows("Accept"))

    def test_clocks_are_in_sight_on_a_phone(self):
        self.begin(go_white="person", go_clock="fischer", go_main_time=600, go_extra_time=10)
        self.new_game()
        self.window.resize(360, 640)
        self.window.process.settle()
        clocks = wait_for(
            lambda: [extents(node) for node in walk(self.window.frame) if node.name == "+0:10"],
            "the clocks",
        )
        modes = extents(self.window.find_control("Study"))
        self.assertEqual([clock.y + clock.height < modes.y for clock in clocks], [True, True])

    def test_triple_ko_has_no_result(self):
        window = self.open((Path(__file__).parents[1] / "triple-ko.sgf").read_text())
        window.press("ctrl+1")
        board = window.go_board(9, 9)
        board.click("F7 D4 F1 E7 E4 E1")
        board.expect_note("No result")
        window.find("No Result")
        window.find_words("nobody wins")

        window.press("ctrl+z")
        window.find("Black to Play")
        window.find("Move 5 of 5")

    def test_counting(self):
        path = self.write("game.sgf", "(;SZ[20:3]KM[-35.5]AB[da:dc]AW[ea:ec][bb];B[])")
        window = self.start(path, title="game.sgf")
        board = window.go_board(20, 3)  # Too wide for a network to judge.
        window.press("End ctrl+1 alt+p")
        window.find("Click each dead group to mark it")
        window.find("White Wins by 9.5")
        board.click("B2")
        board.expect("B2", "white, dead")
        window.find("Black Wins by 0.5")
        window.find("Dead Stones")

        window.click("Accept")
        window.find("The game is over")
        window.press("ctrl+s")
        for part in ["RE[B+0.5]", "TB[aa][ba][ca][ab][bb]", "TW[fa]"]:
            self.expect_file(path, part)

        # The record's marks are where a second count starts.
        window.press("ctrl+equal")
        window.find("Click a group to make it dead or alive")
        window.find("Black Wins by 0.5")

    def test_editing_straight_from_a_count(self):
        self.begin(go_white="person")
        self.board.click("E5")
        self.window.press("alt+p alt+p")
        self.window.find("Resume Game")
        self.window.press("ctrl+e")
        self.window.find("Triangle")

    def test_resuming_after_an_engines_pass(self):
        self.play_scripted("pass")
        self.board.click("E5")
        self.window.find("White passed")
        self.window.press("alt+p")
        self.window.find("The Game Is Not Finished")
        self.window.click("Resume Game")
        self.window.find("Move 2 of 2")

    def test_loss_on_time(self):
        self.begin(go_white="person", go_clock="byo-yomi", go_extra_time=1, go_periods=2)
        self.new_game()
        self.window.find("White Wins on Time")
        self.window.find("0:00")

    def test_adjourns_and_resumes(self):
        self.play_scripted("C3 G7", go_clock="fischer", go_main_time=600, go_extra_time=1200)
        self.board.click("E5")
        self.board.expect("C3", "white")
        self.window.press("ctrl+w")
        self.assertEqual(self.window.process.wait(PATIENCE_SECONDS), 0)

        self.begin(title="• Black – Tin")
        self.window.find("Paused")
        self.window.find("+20:00")
        self.window.find_where(is_clock_with_increment, "a clock that has gained its increment")
        self.window.press("ctrl+space")
        self.window.find("Black to Play")
        self.window.find_label("Your unfinished game is back.")
        self.board.click("D4")
        self.board.expect("G7", "white")
        self.assertFalse(self.window.shows("Your unfinished game is back."))

    def test_comes_back_to_a_count(self):
        """No network plays on this board, so the count is ready before the sidebar is."""
        clock = {"go_clock": "fischer", "go_main_time": 600, "go_extra_time": 10}
        self.preset(go_width=20, go_height=3, go_white="person", **clock)
        self.window = self.start()
        self.new_game()
        self.window.press("alt+p alt+p")
        self.window.find_label("Click each dead group to mark it")
        self.window.press("ctrl+w")
        self.assertEqual(self.window.process.wait(PATIENCE_SECONDS), 0)

        self.start(title="• Untitled Game").find_label("Click each dead group to mark it")

    def test_restart_and_switch(self):
        self.play_scripted("die C3 E5")
        self.board.click("E5")
        self.window.find_words("The program has ended.")
        self.board.click("A1")
        self.board.expect_note("It is not your turn")
        self.window.click("Restart")
        self.board.expect("C3", "white")

        self.board.click("D4")
        self.window.find_words("breaks the rules")
        self.window.click("Switch…")
        self.window.answer("Who Plays On?", "alt+w alt+p")
        self.window.focus()
        self.board.click("A1")
        self.board.expect("A1", "white")

    def test_no_child_outlives_a_kill(self):
        self.play_scripted("hang", engine_patience=1)
        self.board.click("E5")
        wait_for(lambda: self.log.exists() and self.log.read_text().count("pid") == 2, "a child")
        self.window.find_words("may be stuck")
        pids = [line[4:] for line in self.log.read_text().splitlines() if line.startswith("pid")]
        self.assertTrue(all(map(is_running, pids)))

        self.window.process.kill()
        self.window.process.wait()
        wait_for(lambda: not any(map(is_running, pids)), "the engine and its child to end")

    def test_adding_an_engine(self):
        self.begin(go_white="person")
        self.window.press("ctrl+comma")
        preferences = self.window.dialog("Preferences")
        preferences.press("alt+a")
        dialog = preferences.dialog("Engine")
        self.assert_controls_are_named(dialog)
        dialog.type("no-such-engine")
        dialog.press("alt+t")
        dialog.find_words("There is no program “no-such-engine”")
        dialog.press("alt+o ctrl+a")
        dialog.type(shlex.join([SCRIPTED, str(self.log), "Q16"]))
        dialog.press("alt+t")
        dialog.find_words("It works")
        dialog.press("alt+s")
        dialog.expect_closed()

        # By keyboard, for the list grows under the pointer and may reach out of sight.
        def is_its_row(node):
            return node.name.startswith("Scripted") and node.getRole() == pyatspi.ROLE_LIST_ITEM

        row = preferences.find_where(is_its_row, "the engine's row")
        preferences.focus()
        preferences.tab_to(row)
        preferences.press("Return")
        preferences.dialog("Engine").press("alt+r")
        wait_for(lambda: not preferences.shows("Scripted"), "the row to go")


class Engines(WindowTest):
    def test_katago_is_added_by_choosing_two_files(self):
        program = self.write("katago", f"#!{sys.executable}{FAKE_KATAGO}")
        program.chmod(0o755)
        window = self.start(**WITH_CHOOSER)
        window.press("ctrl+comma")
        preferences = window.dialog("Preferences")
        preferences.press("alt+a")
        dialog = preferences.dialog("Engine")
        dialog.click(dialog.find_words("Choose a Program"))
        dialog.choose_file("Choose a Program", program)
        dialog.find("katago")
        dialog.click("Test")
        dialog.find("The test failed. KataGo needs a network.")
        self.assert_controls_are_named(dialog)
        dialog.click(dialog.find_words("Choose a Network"))
        dialog.choose_file("Choose a Network", self.write("a net.bin.gz", ""))
        dialog.find("a net.bin.gz")
        dialog.click("Test")
        dialog.find_words("It works")
        dialog.click("Save")
        preferences.find("KataGo")


tap.main()
