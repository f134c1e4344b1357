import re

import tap
from driver import WindowTest, wait_for

THREE = "(;SZ[9]AW[ab:db][da]AB[ac:ec][ea][eb])"


class Life(WindowTest):
    def test_can_this_group_live(self):
        window = self.open(THREE)
        board = window.go_board(9, 9)
        window.click(window.find_control("Can This Group Live?"))
        board.click("G2")
        board.expect_note("Choose a stone of the group")
        board.click("B8")
        window.find("The Next Move Decides")
        window.find("Black first: White dies · B9")
        window.find("White first: White lives · B9")
        window.find_label("Proved")
        self.assert_controls_are_named(window)

        window.click(window.find_control("Show the Line with White First"))
        window.find("After B9")
        window.press("Escape")
        window.click(window.find_control("Keep the Lines as Variations"))
        board.expect_note("Variations kept: 2")

        board.click("E7")
        window.find("Black first: Black lives")
        board.click("B8")
        window.find("The Next Move Decides")
        board.click("B9")
        window.find("The Group Is Dead")
        board.click("G2")
        wait_for(lambda: not window.shows("The Group Is Dead"), "the verdict to go")

    def test_daily_problems_by_keyboard(self):
        window = self.start()
        window.press("ctrl+shift+d")
        window.find_words("1 of 10 · about 25 kyu")
        self.assert_controls_are_named(window)
        window.press("ctrl+h")
        hint = window.find_where(lambda node: re.fullmatch(r"Try [A-Z]\d+", node.name), "a hint")
        window.type(hint.name.removeprefix("Try ").lower() + "\n")
        window.find("Well Done")
        window.press("Escape")
        window.find("Today: 1 of 10 · about 25 kyu")
        self.assert_controls_are_named(window)
        window.click(window.find_control("Ladders"))
        window.find_label("Capture the marked stones")
        window.tab_to(window.find_control("Go to Problem"))
        window.type("40\n")
        window.find_words("Ladders · 40 of")
        window.tab_to(window.find_control("Go to Problem"))
        window.press("ctrl+a")
        window.type("x\n")
        window.find_label("Ladders · 40 of")

    def test_a_problem_without_answers(self):
        window = self.open(THREE)
        window.press("ctrl+shift+o")
        window.find_label("the most that you can")
        window.type("a9\n")
        window.find("Not Like That")
        window.press("ctrl+z")
        window.type("b9\n")
        window.find("Well Done")


tap.main()
