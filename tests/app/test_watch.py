import pyatspi
import tap
from driver import WITH_CHOOSER, WindowTest, extents, wait_for


class Watching(WindowTest):
    def expect_lit(self, window, line):
        program = window.find("Program", pyatspi.ROLE_TEXT)
        wait_for(lambda: program.description.strip().startswith(line), f"“{line}” to be lit")


class Queens(Watching):
    def begin(self, **environment):
        window = self.start(**environment)
        window.show_queens("ctrl+2")
        return window, window.chessboard()

    def test_stepping_and_playing(self):
        window, board = self.begin()
        window.press("Next " * 14 + "Left")
        window.find("a2 is attacked by the queen on a1, along the column.")
        self.expect_lit(window, "if the square is safe:")
        window.click(window.find_control("Python"))
        window.press("ctrl+shift+Down")
        self.expect_lit(window, "return False")
        window.find("is_safe(row=1, col=0)")

        window.click("Next Dead End")
        window.find("A dead end: row 6 has no safe square.")
        board.expect_color("c6", lambda red, green, blue: red > green + 50)
        window.click("Next Solution")
        board.expect("a1 e2 h3 f4 c5 g6 b7 d8", "queen")
        window.find("place(row=8)")
        counters = [window.find(name).parent[0] for name in ("Tested", "Placed")]
        self.assertEqual([label.name for label in counters], ["876", "113"])

        window.click(window.find_control("Speed"), x=0.95)
        window.press("F5")
        window.find("Everything has been tried, and there are 92 solutions.")
        self.assertEqual([label.name for label in counters], ["15720", "2056"])

    def test_clicking_a_line_a_node_and_a_square(self):
        window, board = self.begin()
        program = window.find("Program", pyatspi.ROLE_TEXT)
        window.click(program, y=16 / extents(program).height)
        self.expect_lit(window, "To fill a row:")

        window.press("ctrl+d")
        tree = window.find("Search Tree")
        window.click(tree, y=33 / extents(tree).height)
        window.find("Put a queen on a1.")

        board.click("d4")
        window.press("End")
        window.find("Everything has been tried, and there are 8 solutions.")
        window.click("Remove Your Queens")
        window.click(window.find_control("Mistake: never take a queen back"))
        window.press("End")
        window.find_words("Solutions found: 0 of 92.")

    def test_presenting_and_predicting(self):
        window, board = self.begin()
        window.press("shift+F5 ctrl+u")
        window.find("What happens at a1?")
        self.assertFalse(window.shows("Next Solution"))
        self.assert_controls_are_named(window)
        window.press("Return")
        window.find("Well Done")
        window.press("Return")
        window.find("What happens at a2?")
        window.press("Next")
        window.find_words("The answer was")
        window.press("Next")
        window.find("What happens at b2?")
        window.press("Escape")
        window.find("Next Solution")

    def test_keys_resize_the_text(self):
        window, _ = self.begin()
        window.press("Right")
        caption = window.find("The program begins with the first row.")
        usual = extents(caption).height
        window.press("ctrl+plus " * 4)
        wait_for(lambda: extents(caption).height > usual, "larger text")
        window.press("ctrl+minus " * 4)
        wait_for(lambda: extents(caption).height == usual, "the usual text")
        window.find_words("Step 1 of")

    def export(self, window, index, title, name, question=None):
        window.click(window.find_control("Program Menu"))
        window.expect_focus_on(pyatspi.ROLE_MENU_ITEM)
        window.point_at(window.frame, x=0.1)
        window.press("Down " * index + "Return")
        if question is not None:
            window.answer(*question)
        window.choose_file(title, self.folder / name)
        return self.folder / name

    def test_exports(self):
        self.preset(watch_language="c11")
        window, board = self.begin(**WITH_CHOOSER)
        window.press("ctrl+d")
        self.expect_file(self.export(window, 1, "Save the Program", "q.c"), "void place(int row)")
        self.expect_file(self.export(window, 2, "Export the Tree", "t.svg"), "</svg>")
        animation = self.export(window, 3, "Save the Animation", "a.svg", ("Export Steps", "alt+a"))
        self.expect_file(animation, "</image></svg>")
        self.assertEqual(animation.read_text().count("<animate "), 18)


class Capture(Watching):
    def test_the_move_of_a_game(self):
        window = self.open("(;SZ[9];B[ba];W[aa];B[ab])")
        window.press("End ctrl+shift+w")
        board = window.go_board(9, 9)
        board.expect("A9", "white")
        self.assert_controls_are_named(window)
        window.press("Right " * 9)
        window.find("has_liberty(1, 1, O)")
        window.press("ctrl+Up")
        window.find("The group of A9 has no liberty.")
        self.expect_lit(window, "if no liberty is found from there:")
        window.press("End")
        window.find("1 stone is captured.")
        board.expect("A9", "empty")

        board.click("E5")
        board.expect("A9", "empty")
        board.expect("A8", "black")
        window.press("End")
        window.find("Nothing is captured.")
        window.click(window.find_control("Restore the Position"))
        board.expect("A9", "white")
        window.press("Escape")
        window.find("Watch a Capture")


tap.main()
