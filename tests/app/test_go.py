import locales
import pyatspi
import tap
from driver import Window, WindowTest


def is_wood(red, green, blue):
    return red > 200 and blue < 160


def is_slate(red, green, blue):
    return red < 70


def is_ghost(red, green, blue):
    return 100 < red < 180


class Go(WindowTest):
    has_animations = True  # Only stones move here.

    def setUp(self):
        super().setUp()
        self.preset(go_white="person")
        self.window = self.start()
        self.board = self.window.go_board()

    def open_new_game(self):
        self.window.click(self.window.find("New Game", pyatspi.ROLE_PUSH_BUTTON))
        return Window(self.window.process, "New Game")

    def test_capture_and_ko(self):
        window, board = self.window, self.board
        self.assertEqual({board.holds(name) for name in board.names}, {"empty"})

        board.point_at("D5")
        board.expect_color("D5", is_ghost)
        board.click("D5 E5 C4 F4 D3 E3 Q16 D4")
        board.expect("D4", "white")
        board.expect_color("D5", is_slate)

        board.click("E4")
        board.expect("D4", "empty")
        board.expect_color("D4", is_wood)
        window.find("1 prisoner")

        board.click("D4")
        board.expect_note("Ko")
        board.expect("D4", "empty")
        window.find("Move 9 of 9")

        board.click("Q4 Q3 D4")
        board.expect("E4", "empty")
        window.find("1 prisoner · komi 6.5")

    def test_occupied_and_suicide(self):
        self.board.click("A2 A2")
        self.board.expect_note("Occupied")
        self.board.click("K10 B1 A1")
        self.board.expect_note("Suicide")
        self.window.find("Move 3 of 3")

    def test_keyboard_alone(self):
        self.window.press("Return Left Left Up space")
        self.board.expect("K10", "black")
        self.board.expect("H11", "white")
        self.window.press("alt+p")
        self.board.expect_note("Black passed")
        self.window.press("Prior Prior")
        self.window.find("Move 1 of 3")
        self.window.press("End ctrl+z ctrl+z ctrl+shift+z")
        self.window.find("Move 2 of 2")

        self.window.press("ctrl+n")
        Window(self.window.process, "New Game").press("Return")
        self.board.expect("K10", "empty")
        self.window.focus()
        self.window.press("Down Return")
        self.board.expect("H10", "black")

    def test_tab_order(self):
        self.board.click("D4")
        controls = ["First", "Previous", "Position", "Undo", "Pass"]
        controls += ["Hint", "Who Is Ahead?", "Players", "Resign", "Show Liberties"]
        self.assert_tab_order(self.window, controls)
        self.window.press("shift+Tab")
        self.window.expect_focus(self.board.cell("D4"))

        # Undo greys out under the focus.
        self.window.press("Tab Tab Tab Tab space")
        self.board.expect("D4", "empty")
        self.window.expect_focus(self.board.cell("D4"))

    def test_buttons_and_slider(self):
        window, board = self.window, self.board
        board.click("D4 Q16 D16")
        window.click("Undo")
        board.expect("D16", "empty")
        window.click("Redo")
        board.expect("D16", "black")
        window.click("Position", x=0.35)
        window.find("Move 1 of 3")
        board.expect("Q16 D16", "empty")
        window.click("Last")
        window.find("Move 3 of 3")
        window.click("Pass")
        window.click("Pass")
        window.find("The Game Is Not Finished")
        window.click("Resume Game")
        window.find("Both Players Passed")
        window.click("Resign")
        window.find("Black Wins by Resignation")
        board.click("K10")
        board.expect_note("The game is over")

    def test_show_liberties(self):
        self.board.click("D4 A1 E4 T19 A2")
        self.window.press("ctrl+l")
        self.board.expect("D4 E4", "black, 6 liberties")
        self.board.expect("A1", "white, 1 liberty")
        self.board.point_at("D4")
        self.board.expect_color("F4", lambda red, green, blue: blue > 2 * red, 0.5, 0.5)

    def test_new_game_with_handicap(self):
        dialog = self.open_new_game()
        self.assertFalse(dialog.shows("Handicap"), "it is not folded away")
        dialog.press("alt+m")
        self.assert_controls_are_named(dialog)
        dialog.tab_to(dialog.find("Handicap", pyatspi.ROLE_SPIN_BUTTON))
        dialog.press("3")
        dialog.click("Start")
        self.board.expect("D4 Q16 D16", "black")
        self.window.find("White to Play")
        self.window.find("0 prisoners · komi 0.5")

    def test_new_game_on_a_rectangle_with_free_handicap(self):
        dialog = self.open_new_game()
        dialog.press("Tab Tab space")
        dialog.find("Other")
        dialog.press("End Return")
        dialog.find("Width")
        dialog.press("Tab 2 7 Tab 4 Tab space Tab Tab Tab space")
        dialog.find("Chinese")
        dialog.press("Down Down Return")
        dialog.find("Positional superko · no suicide")
        dialog.press("Tab Tab 2 Tab Tab minus 3 comma 5 Return")

        board = self.window.go_board(27, 4)
        self.window.find("Black Places 2 Handicap Stones")
        self.window.find("0 prisoners · komi -3.5")
        board.click("A1 AB4 C2")
        board.expect("A1 AB4", "black")
        board.expect("C2", "white")

        self.window.focus()
        self.window.press("Left Return")
        board.expect("B2", "black")

    def test_new_game_as_white_with_a_name(self):
        dialog = self.open_new_game()
        dialog.press("Tab space Home Return")
        dialog.find("For a first game")
        dialog.press("Tab Tab space Down Return Tab space Home Return Tab space Tab")
        dialog.type("Ann\n")
        self.window.find("Computer · Level 1")
        self.window.find("Ann")
        self.window.find("Move 1 of 1")

    def test_narrow_window(self):
        self.window.resize(360, 640)
        self.board.click("T1")
        self.board.expect("T1", "black")


class Chinese(WindowTest):
    def test_window_is_translated(self):
        window = self.start(**locales.chinese(self))
        board = window.go_board(name="围棋棋盘")
        board.click("D4")
        board.expect("D4", "黑子")
        window.find("轮到白方")


tap.main()
