import itertools

import pyatspi
import tap
from driver import WindowTest, children, extents, has_focus, wait_for


def solve(size):
    """By brute force, so that it shares nothing with the program."""
    return [
        " ".join(f"{chr(ord('a') + column)}{row + 1}" for row, column in enumerate(columns))
        for columns in itertools.permutations(range(size))
        if all(len({c + slope * r for r, c in enumerate(columns)}) == size for slope in (1, -1))
    ]


SOLUTIONS = solve(8)


def is_attacked(red, green, blue):
    return red > blue + 40


def is_plain(red, green, blue):
    return 100 < red < blue


def is_queen(red, green, blue):
    return red < 90


class Queens(WindowTest):
    def setUp(self):
        super().setUp()
        self.window = self.start()
        self.window.show_queens()
        self.board = self.window.chessboard()
        self.caption = self.window.find("Solution 1 of 92")

    def expect(self, caption):
        wait_for(lambda: self.caption.name == caption, caption)

    def set_size(self, text):
        self.window.type_into("Board Size", text)
        self.window.press("Return")

    def test_all_92_solutions(self):
        self.assertEqual(len(SOLUTIONS), 92)
        next_button = self.window.find("Next")
        for number, queens in enumerate(SOLUTIONS, 1):
            self.expect(f"Solution {number} of 92")
            self.board.expect(queens, "queen")
            self.window.click(next_button)

        self.expect("Solution 92 of 92")
        shown = [name for name in self.board.names if self.board.holds(name) == "queen"]
        self.assertCountEqual(shown, SOLUTIONS[-1].split())
        for name in shown:
            self.board.expect_color(name, is_queen, 0.5, 0.55)

    def test_ways_to_browse(self):
        for keys, number in [("Right Right Left", 2), ("End", 92), ("Prior", 91), ("Home", 1)]:
            self.window.press(keys)
            self.expect(f"Solution {number} of 92")
        for keys, number in [("Prior Right", 2), ("End Next Left Left", 90)]:
            self.window.press(keys)
            self.expect(f"Solution {number} of 92")
        for button, number in [("Last", 92), ("Previous", 91), ("First", 1)]:
            self.window.click(button)
            self.expect(f"Solution {number} of 92")

        self.window.click(self.window.find("Solutions")[4])
        self.expect("Solution 5 of 92")
        self.board.expect(SOLUTIONS[4], "queen")

        self.window.click("Start Slide Show")
        wait_for(lambda: int(self.caption.name.split()[1]) >= 7, "two slides")
        self.window.click("Pause Slide Show")
        self.window.find("Start Slide Show")

    def test_tab_order(self):
        self.window.press("Right Right")
        controls = ["Rotate", "Flip", "Start Slide Show", "Board Size", "Distinct Only"]
        controls += ["Show All", "Symmetry", "Heat Map", "Go To"]
        self.assert_tab_order(self.window, [*controls, self.window.find("Solutions")[2]])

        # One stop for all the thumbnails: the next is in the header bar.
        self.window.press("Tab " * (len(controls) + 1))
        pages = [self.window.find_control(name) for name in ("Go", "Queens")]
        wait_for(lambda: any(map(has_focus, pages)), "focus on the page switcher")

    def test_attacks(self):
        self.board.point_at("c5")
        for name in ["c8", "h5", "f8", "g1"]:
            self.board.expect_color(name, is_attacked, 0.5, 0.5)
        self.board.expect_color("d7", is_plain, 0.5, 0.5)
        self.board.point_at("d7")
        self.board.expect_color("c8", is_plain, 0.5, 0.5)

    def test_attacks_by_keyboard(self):
        self.window.press("shift+Tab shift+Tab shift+Tab Up Left Left")
        self.board.expect_color("h5", is_attacked, 0.5, 0.5)
        self.window.press("Return")
        self.expect("Solution 1 of 12")
        self.board.expect("c5", "queen, framed")
        self.window.press("Escape")
        self.expect("Solution 1 of 92")

    def test_heat_and_symmetry(self):
        self.window.click("Heat Map")
        self.board.expect("a1", "queen, 4")
        self.board.expect("d1", "empty, 18")
        self.window.click("Symmetry")
        self.window.find("11 classes of 8 + 1 class of 4 = 92")
        self.window.click("Flip left–right")
        self.expect("Solution 92 of 92")

        self.window.press("ctrl+g")
        self.window.focus_question("The solutions are numbered from 1 to 92.")
        self.window.press("1 4 0 Return")
        self.window.expect_question("No solution has that number")
        self.window.answer("Go to Solution Number", "BackSpace Return")
        self.window.find("A half turn gives the same solution again, so this class has only four.")

    def test_large_board(self):
        self.set_size("17")
        self.window.find("Count Solutions")
        self.window.press("Tab space")
        self.window.find("95815104 Solutions")
        self.set_size("22")
        self.window.press("Tab space")
        self.window.find("Cancel")
        self.window.press("space")
        self.window.find("How Many Are There?")
        self.set_size("17")
        self.window.find("95815104 Solutions")

        self.set_size("100,000")
        self.window.find("100000 Queens")
        self.window.click("Find a Solution")
        self.window.find("One solution. Double-click to look closer.")
        self.window.press("plus Right")
        self.window.find("Rows 25001–75000, columns 35001–85000")

    def test_turn_flip_and_distinct(self):
        self.window.click("Flip")
        self.expect("Solution 92 of 92")
        self.window.click("Distinct Only")
        self.expect("Solution 1 of 12")

        self.window.click("Rotate")
        turned = "c1 f2 d3 b4 h5 e6 g7 a8"
        self.expect(f"Solution {SOLUTIONS.index(turned) + 1} of 92")
        self.board.expect(turned, "queen")

    def test_sizes(self):
        self.set_size("12")
        self.expect("Solution 1 of 14200")
        self.window.chessboard(12).expect("a1 c2 e3", "queen")
        self.window.press("End")
        self.expect("Solution 14200 of 14200")

        self.set_size("3")
        self.window.find("No Room for the Queens")
        self.window.click("Try 4 × 4")
        self.expect("Solution 1 of 2")
        self.window.chessboard(4).expect(solve(4)[0], "queen")

        self.set_size("x")
        self.window.press("Next")
        self.expect("Solution 2 of 2")

        self.set_size("1")
        self.expect("Solution 1 of 1")


class Narrow(WindowTest):
    def open_narrow(self, keys):
        window = self.start()
        window.show_queens(keys)
        window.resize(360, 640)
        return window

    def expect_in_sight(self, window, find):
        def is_in_sight():
            box = extents(find())
            bottom = extents(window.find_control("Browse")).y
            return box.height > 0 and box.y + box.height <= bottom and 0 <= box.x < 300

        wait_for(is_in_sight, "it to be between the board and the modes")

    def test_strip_of_thumbnails(self):
        window = self.open_narrow("ctrl+1")
        self.expect_in_sight(window, lambda: window.find("Solutions")[1])
        window.click(window.find("Solutions")[1])
        window.find("Solution 2 of 92")

    def test_the_strip_begins_at_the_current_solution(self):
        window = self.open_narrow("ctrl+1 End")
        self.expect_in_sight(window, lambda: children(window.find("Solutions"))[-1])
        self.assertEqual(children(window.find("Solutions"))[-1].name, "Solution 92")

    def test_lit_line(self):
        window = self.open_narrow("ctrl+2")
        window.press("End")
        program = window.find("Program", pyatspi.ROLE_TEXT)
        self.expect_in_sight(window, lambda: program)

        def has_yellow():
            box = extents(program)
            column = (window.pixel(box.x + box.width - 20, box.y + y) for y in range(box.height))
            return any(red - blue > 30 for red, _, blue in column)

        wait_for(has_yellow, "the lit line to be in sight")

    def test_wheel_scrolls_past_the_controls(self):
        window = self.open_narrow("ctrl+2")
        size, speed = window.find_control("Board Size"), window.find_control("Speed")
        values = [control.queryValue().currentValue for control in (size, speed)]
        self.expect_in_sight(window, lambda: window.find("Program", pyatspi.ROLE_TEXT))

        for control in (size, speed):
            window.tab_to(control)
            self.expect_in_sight(window, lambda: control)
            top = extents(control).y
            window.point_at(control)
            window.process.send("click", 5)
            wait_for(lambda: extents(control).y < top, "the panel to scroll")
        self.assertEqual([control.queryValue().currentValue for control in (size, speed)], values)


tap.main()
