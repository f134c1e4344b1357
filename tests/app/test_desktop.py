import os
import re
import unittest

import pyatspi
import tap
from driver import WindowTest, extents, has_focus, wait_for, walk

MOCK_PULSE = os.environ.get("QS_MOCK_PULSE_DIR", "")


class Desktop(WindowTest):
    def begin(self, **environment):
        if not self.keyfile.exists():
            self.preset(go_width=9, go_height=9)
        return self.start(**environment)

    @unittest.skipUnless(MOCK_PULSE, "built without sound")
    def test_typed_moves_and_their_sounds(self):
        log = self.write("sounds", "")
        window = self.begin(LD_LIBRARY_PATH=MOCK_PULSE, QS_SOUND_LOG=str(log))
        board = window.go_board(9, 9)
        for mistake in ["A10", "I5"]:
            window.type(f"{mistake}\n")
            board.expect_note(f"This board has no {mistake}")
        for count, keys in enumerate(["a 2 Return", "c a 1 Return", "b 7 BackSpace 1 Return"], 1):
            window.press(keys)
            wait_for(lambda: len(log.read_text().split()) == count, f"sound {count}")
        board.expect("A2 B1", "black")
        board.expect("A1 B7 E5", "empty")
        first, second, capture = map(int, log.read_text().split())
        self.assertTrue(first == second < capture)

    def test_confirming_without_sound(self):
        log = self.folder / "sounds"
        sound = {"LD_LIBRARY_PATH": MOCK_PULSE, "QS_SOUND_LOG": str(log)}
        self.preset(go_width=9, go_height=9, confirm_moves="always", sound=False)
        window = self.start(**sound)
        board = window.go_board(9, 9)
        board.click("C3")
        board.expect_note("Press the same point again")
        board.click("D4 D4")
        board.expect("D4", "black")
        board.expect("C3", "empty")
        self.end(window.process)
        self.assertFalse(log.exists())

    def test_theme_size_and_page_are_remembered(self):
        window = self.begin()
        window.press("ctrl+comma")
        preferences = window.dialog("Preferences")
        preferences.press("alt+s")
        self.expect_file(self.keyfile, "sound=false")
        preferences.close()
        window.focus()
        window.resize(900, 600)
        window.press("alt+2")
        self.expect_file(self.keyfile, "page='queens'")
        wait_for(lambda: re.search(r"width=[89]\d\d\n", self.keyfile.read_text()), "the width")
        self.end(window.process)

        self.keyfile.write_text(self.keyfile.read_text() + "go-wood='cherry'\n")
        window = self.begin()
        window.chessboard()
        self.assertLessEqual(extents(window.frame).width, 900)
        window.press("alt+1")
        window.go_board(9, 9).expect_color("E5", lambda red, green, blue: red > 170 > green > 100)

    def test_the_switch_of_games_holds_still(self):
        window = self.begin()
        switch = window.find_control("Queens")
        place = window.locate(switch)
        window.click(switch)
        window.chessboard()
        self.assertEqual(window.locate(switch), place)

    def test_the_other_game_is_hidden_from_a_screen_reader(self):
        window = self.begin()
        window.press("alt+2")
        window.chessboard()
        self.assertFalse(window.shows("Library") or window.shows("Go board"))

    def test_help_and_shortcuts(self):
        window = self.begin()
        window.press("F1")
        manual = window.dialog("Help")
        manual.find("Going back", pyatspi.ROLE_LABEL)
        manual.find_words("counted")

        def reaches_link():
            manual.press("Tab")
            return any(has_focus(n) for n in walk(manual.frame) if "counted" in n.name)

        wait_for(reaches_link, "the first link")
        manual.press("Return")
        manual.find("Counting", pyatspi.ROLE_LABEL)
        manual.press("alt+Left")
        manual.find("Going back", pyatspi.ROLE_LABEL)
        manual.close()

        window.focus()
        window.press("ctrl+question")
        window.dialog("Keyboard Shortcuts").find("Shift+Ctrl+S")


tap.main()
