"""What someone meets who has only a keyboard and a screen reader."""

import os

import pyatspi
import tap
import tour
from driver import WindowTest, has_focus, is_menu_item, wait_for, walk


def is_drop_down(node):
    return node.getRole() == pyatspi.ROLE_COMBO_BOX


class Listener:
    """Newer GTK has an event for announcements, and older changes the name of the window."""

    EVENTS = ["object:announcement", "object:property-change:accessible-name"]

    def __init__(self, test, window, title="Untitled Game"):
        self.window = window
        self.titles = ["Queenstone", title, f"• {title}"]
        self.heard = []
        pyatspi.Registry.registerEventListener(self.hear, *self.EVENTS)
        test.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, *self.EVENTS)

    def hear(self, event):
        if event.source == self.window.frame and event.any_data not in self.titles:
            self.heard += event.any_data.strip().splitlines()

    def hears(self, part):
        wait_for(lambda: any(part in each for each in self.heard), lambda: f"{part}: {self.heard}")

    def expect(self, keys, *beginnings):
        """Nothing else may be said."""

        def is_all_said():
            heard = self.heard
            return len(heard) == len(beginnings) and all(map(str.startswith, heard, beginnings))

        self.heard.clear()
        self.window.press(keys)
        wait_for(is_all_said, lambda: f"{beginnings} in place of {self.heard}")


class Access(WindowTest):
    def visit_dialog(self, window, title):
        dialog = window.dialog(title)
        self.assert_controls_are_named(dialog)
        dialog.close()
        window.focus()

    def visit_question(self, window, heading):
        window.expect_question(heading)
        for frame in window.process.frames():
            self.assert_controls_are_named(window, frame)
        window.answer(heading, "Escape")
        window.focus()

    def visit_menu(self, window, button):
        window.click(window.find_control(button))
        window.find_where(is_menu_item, "a menu item")
        self.assert_controls_are_named(window)
        # GTK loses the next click if a menu closes with the pointer on its shadow.
        window.point_at(window.frame, x=0.1)
        window.press("Escape")
        wait_for(lambda: not any(map(is_menu_item, walk(window.frame))), "the menu to close")

    def visit_page(self, window, landmark):
        window.find(landmark)
        self.assert_controls_are_named(window)

    def test_every_control_is_named(self):
        window = self.open(tour.RECORD)
        window.go_board(9, 9)
        visits = {
            tour.PAGE: self.visit_page,
            tour.DIALOG: self.visit_dialog,
            tour.QUESTION: self.visit_question,
            tour.MENU: self.visit_menu,
        }
        for stop in tour.STOPS:
            with self.subTest(stop.name):
                window.press(stop.keys)
                visits[stop.kind](window, stop.landmark)

    def test_a_whole_game_of_go(self):
        self.preset(go_width=4, go_height=3)
        window = self.start()
        window.go_board(4, 3)
        listener = Listener(self, window)
        listener.expect("b 1 Return", "Black played B1")
        listener.expect("a 1 Return", "White played A1")
        listener.expect("a 2 Return", "Black played A2", "1 white stone captured")
        for _ in range(2):
            listener.expect("a 1 Return", "Suicide")
        listener.expect("ctrl+z", "Taken back", "White played A1")
        listener.expect("ctrl+shift+z", "Black played A2")
        listener.expect("alt+p", "White passed")
        listener.expect("Tab Tab b 2 Return", "Black played B2")
        listener.expect("alt+p", "White passed")
        listener.expect("b 3 Return", "Black played B3")
        listener.expect("alt+p", "White passed")
        count = ["Counting", "No dead stones", "Black Wins by 2.5"]
        listener.expect("alt+p", "Black passed", "Both Players Passed", *count)
        listener.expect("b 2 Return", "Counting", "Dead groups: B3", "White Wins")
        listener.expect("Return", *count)
        listener.expect("alt+a", "Black Wins by 2.5", "The game is over")

    def test_against_an_engine(self):
        engines = {"Tin": [os.environ["QS_SCRIPTED_ENGINE"], str(self.folder / "log"), "A1"]}
        self.preset(go_width=9, go_height=9, engines=engines, go_white="engine:Tin")
        window = self.start()
        window.go_board(9, 9)
        window.press("ctrl+n")
        window.dialog("New Game").press("Return")
        window.find("Tin")
        window.focus()
        listener = Listener(self, window, "Black – Tin")
        listener.expect("e 5 Return", "Black played E5", "White played A1")
        listener.expect("ctrl+space", "Paused")
        listener.expect("ctrl+space", "Black to Play")
        listener.expect("ctrl+z", "Taken back", "Start of the record")

    def test_stepping_through_a_record(self):
        window = self.open("(;SZ[3]RE[W+R];B[bb];C[The same board];W[aa])")
        window.go_board(3, 3)
        listener = Listener(self, window, "game.sgf")
        listener.expect("Right", "Black played B2")
        listener.expect("Right", "Black played B2", "The same board")
        listener.expect("Right", "White played A3", "White Wins by Resignation")
        listener.expect("Home", "Start of the record")

    def test_a_review_and_a_daily_problem(self):
        window = self.open("(;SZ[9];B[ee];W[cc])")
        window.go_board(9, 9)
        window.press("ctrl+2")
        listener = Listener(self, window, "game.sgf")
        window.press("F9 F5")  # With the sidebar hidden, nothing else tells of the review.
        listener.hears("Reviewing")
        listener.hears("The review has ended")
        window.press("ctrl+shift+d")
        listener.hears("Marked groups: ")

    def test_tab_passes_empty_lists(self):
        window = self.open("(;SZ[3];B[bb])")
        window.press("ctrl+2 ctrl+shift+f")
        window.find("No Games Found", pyatspi.ROLE_LABEL)
        window.tab_to(window.find_control("Main Menu"))

    def test_tab_reaches_what_stands_before_the_first_focus(self):
        window = self.start()
        window.show_queens("ctrl+2")
        # Newer GTK names a drop-down by its choice.
        window.tab_to(window.find_where(is_drop_down, "the choice of a method"))
        window.press("shift+Tab")
        menu_button = window.find_control("Main Menu")
        wait_for(lambda: any(map(has_focus, walk(menu_button))), "the focus on the main menu")

    def test_a_whole_puzzle(self):
        (self.folder / "queenstone").mkdir()
        self.write("queenstone/puzzle", "[Queenstone Puzzle]\nVersion=1\nId=Q1-8\nQueens=\nMarks=")
        window = self.start()
        window.show_queens("ctrl+3")
        window.chessboard()
        listener = Listener(self, window)
        listener.expect("a 1 Return", "a1, queen", "1 of 8 queens")
        listener.expect("b 2 Return", "b2, queen", "The queens on a1 and b2 share", "2 of 8")
        listener.expect("ctrl+z", "b2, empty", "1 of 8")
        listener.expect("x", "b2, crossed out")
        for count, square in enumerate(["e2", "h3", "f4", "c5", "g6", "b7"], 2):
            listener.expect(" ".join([*square, "Return"]), f"{square}, queen", f"{count} of 8")
        listener.expect("d 8 Return", "d8, queen", "Solved in", "8 of 8")


tap.main()
