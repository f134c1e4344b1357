"""What goes on behind a dialog, and between the games of two windows."""

import os
import re

import pyatspi
import tap
from driver import PATIENCE_SECONDS, WITH_CHOOSER, WindowTest, wait_for, walk

SCRIPTED = os.environ["QS_SCRIPTED_ENGINE"]


def start_new_game(window):
    window.press("ctrl+n")
    window.dialog("New Game").press("Return")
    window.focus()


class Clocks(WindowTest):
    """Black is to move, and has an hour."""

    def begin(self, **environment):
        self.preset(
            go_width=9, go_height=9, go_white="person", go_clock="absolute", go_main_time=3600
        )
        self.window = self.start(**environment)
        start_new_game(self.window)
        self.expect_running()

    def read_clocks(self):
        def look():
            names = [node.name for node in walk(self.window.frame)]
            return [name for name in names if re.fullmatch(r"(\d+:)+\d\d", name)]

        return wait_for(look, "the clocks")

    def expect_running(self):
        self.window.find("Black to Play")
        earlier = self.read_clocks()
        wait_for(lambda: self.read_clocks() != earlier, "Black’s clock to run")

    def assert_paused(self):
        self.window.process.settle()
        self.assertTrue(self.window.shows("Paused"), "the clock runs behind the dialog")

    def resume(self):
        self.assert_paused()
        self.window.focus()
        self.window.press("ctrl+space")
        self.expect_running()

    def check_dialog(self, dialog):
        self.assert_paused()
        dialog.close()
        self.resume()

    def check_keys(self, keys, title):
        self.begin()
        self.window.press(keys)
        self.check_dialog(self.window.dialog(title))

    def check_chooser(self, keys, title):
        self.begin(**WITH_CHOOSER)
        self.window.press(keys)
        self.check_dialog(self.window.file_chooser(title))

    def test_game_information(self):
        self.check_keys("ctrl+i", "Game Information")

    def test_preferences(self):
        self.check_keys("ctrl+comma", "Preferences")

    def test_new_game(self):
        self.check_keys("ctrl+n", "New Game")

    def test_open(self):
        self.check_chooser("ctrl+o", "Open")

    def test_save_as(self):
        self.check_chooser("ctrl+shift+s", "Save As")

    def test_export_and_its_file_chooser(self):
        self.begin(**WITH_CHOOSER)
        self.window.press("ctrl+shift+e")
        dialog = self.window.dialog("Export Diagram")
        self.assert_paused()
        dialog.press("Return")
        self.check_dialog(self.window.file_chooser("Export Diagram"))

    def test_print_and_its_choice_of_printer(self):
        # This backend prints to a file, and looks for no printers on the network.
        self.begin(GTK_PRINT_BACKENDS="file", **WITH_CHOOSER)
        self.window.press("ctrl+p")
        dialog = self.window.dialog("Print")
        self.assert_paused()
        dialog.press("Return")
        self.check_dialog(self.window.toolkit_dialog("GtkPrintUnixDialog", "Print"))

    def test_about(self):
        self.begin()
        self.window.press("F10")
        self.window.expect_focus_on(pyatspi.ROLE_MENU_ITEM)
        self.window.press("Up Return")  # It is the last.
        self.window.expect_question("The Queenstone contributors")
        self.assert_paused()
        self.window.answer("The Queenstone contributors", "Escape")
        self.resume()


class Teaching(WindowTest):
    def play_badly_after_a_second_game(self, first_teaching, second_teaching):
        """Returns the first window, once its teacher has objected or its opponent has replied."""
        self.preset(go_width=9, go_height=9, go_teaching=first_teaching)
        # Both windows open first, since a file would take the place of a game without moves.
        first = self.open("(;SZ[9])")
        self.launch(self.write("other.sgf", "(;SZ[9])")).wait(PATIENCE_SECONDS)
        second = first.dialog("other.sgf")
        first.focus()
        start_new_game(first)
        first.find("You")

        second.focus()
        second.press("ctrl+n")
        dialog = second.dialog("New Game")
        if first_teaching == 0:
            dialog.press("alt+m")
        dialog.tab_to(dialog.find("Teaching Game", pyatspi.ROLE_SPIN_BUTTON))
        dialog.type(f"{second_teaching}\n")
        second.find("You")

        first.focus()
        first.go_board(9, 9).click("A1")
        first.find_where(lambda node: node.name in ("Take It Back", "Move 2 of 2"), "a response")
        return first

    def test_another_window_leaves_the_teacher_on(self):
        window = self.play_badly_after_a_second_game(first_teaching=3, second_teaching=0)
        self.assertTrue(window.shows("Take It Back"), "the teacher is gone")

    def test_another_window_leaves_the_teacher_off(self):
        window = self.play_badly_after_a_second_game(first_teaching=0, second_teaching=3)
        self.assertFalse(window.shows("Take It Back"), "a teacher has come")


class GameInformation(WindowTest):
    def test_applying_keeps_a_result_that_came_meanwhile(self):
        log = self.write("engine.log", "")
        # A pause may withdraw the first request for a move, and then there is a second.
        engines = {"Tin": [SCRIPTED, str(log), "held:resign", "resign"]}
        self.preset(go_width=9, go_height=9, engines=engines, go_white="engine:Tin")
        window = self.start(**WITH_CHOOSER)
        start_new_game(window)
        window.go_board(9, 9).click("E5")
        self.expect_file(log, "genmove")

        window.press("ctrl+i")
        dialog = window.dialog("Game Information")
        dialog.type("Shusaku")
        self.write("engine.log.release", "")
        result = "Black Wins by Resignation"
        window.find_where(lambda node: node.name in (result, "Paused"), "a result or a pause")
        has_resigned = window.shows(result)
        dialog.press("Return")
        dialog.expect_closed()
        window.find(result)

        window.focus()
        window.press("ctrl+s")
        window.choose_file("Save As", self.folder / "game.sgf")
        self.expect_file(self.folder / "game.sgf", "PB[Shusaku]")
        self.expect_file(self.folder / "game.sgf", "RE[B+R")
        if has_resigned:
            self.assertEqual(log.read_text().count("genmove"), 1, "the game went on after its end")

    def test_opening_a_file_keeps_a_name_that_is_being_typed(self):
        window = self.start()
        window.press("ctrl+i")
        dialog = window.dialog("Game Information")
        dialog.type("Shusaku")
        self.launch(self.write("game.sgf", "(;SZ[9];B[aa])")).wait(PATIENCE_SECONDS)

        dialog.focus()
        dialog.press("Return")
        dialog.expect_closed()
        window.find("Shusaku")
        window.dialog("game.sgf").find("Move 0 of 1")
        window.find("Shusaku")


class Retrying(WindowTest):
    def test_an_opponent_named_in_another_language(self):
        """Each side has made one mistake, and only White's is the person's."""
        window = self.open(
            "(;SZ[9]PB[Queenstone Stufe 2]QSA[1 9 0 0.5 ee]"
            ";B[aa]QSA[1 9 -9 0.1 ee];W[ia]QSA[1 9 0 0.5 ee])"
        )
        window.press("ctrl+shift+r")
        self.assertRegex(window.find_label("Find a better one").name, "^Move 2, at J9, lost")
        window.find_words("1 of 1")


tap.main()
