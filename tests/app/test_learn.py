import pyatspi
import tap
from driver import WITH_CHOOSER, Board, WindowTest, extents, wait_for

PROBLEMS = "(;AB[sr]AW[rr];B[rs];W[qs];B[ss]C[RIGHT])(;AB[as]AW[bs][ar];B[br])"
REVIEWED = """(;SZ[9]PB[Ann]PW[Ben]QSA[1 9 0 0.5 ee];B[aa]QSA[1 9 -9 0.1 ee cc gg]
;W[ia]C[Better was E5]QSA[1 9 0 0.5 ee])"""


class Learn(WindowTest):
    def test_lessons_by_keyboard(self):
        window = self.start()
        window.press("ctrl+shift+l")
        board = window.go_board(5, 5)
        window.expect_focus(board.cell("C3"))
        self.assert_controls_are_named(window)
        window.press("Return")
        board.expect_note("Occupied")
        window.press("Right Return")
        window.find("Well Done")
        window.press("alt+n ctrl+2")
        window.find("Move 0 of 0")
        window.press("ctrl+3")
        window.find("Learn the Rules · 2 of 12")
        window.press("ctrl+h")
        window.find("Try E3")
        window.press("Escape")
        window.find("Solved: 1 of 12")
        window.find("Needs a file of problems")
        self.assert_controls_are_named(window)

    def test_last_lesson_starts_a_game(self):
        window = self.start()
        window.go_board().click("D4")
        window.press("ctrl+shift+l")
        window.click(window.find("Counting", pyatspi.ROLE_LIST_ITEM))
        window.go_board(7, 7).click("D4")
        window.find_words("End the game")
        window.press("alt+p")
        window.find_words("wins by 5.5")
        window.click("Play Your First Game")
        window.go_board(9, 9).expect("E5", "empty")
        window.find_words("Level 1")

    def test_phone_shows_the_board_and_the_whole_task(self):
        window = self.start()
        window.resize(360, 640)
        window.press("ctrl+shift+l")
        task = window.find_label("take one away")
        board = window.find("Go board", pyatspi.ROLE_TABLE)
        modes = window.find_control("Study")

        def is_in_sight():
            box = extents(task)
            return 240 < extents(board).height < box.y < extents(modes).y - box.height

        wait_for(is_in_sight, "the task to lie between the board and the modes")

    def test_problems_zoom_to_their_corner(self):
        window = self.open(PROBLEMS)
        window.press("ctrl+shift+o")
        window.find("Solve Problems · 1 of 2 · solved: 0")
        grid = window.find("Go board", pyatspi.ROLE_TABLE)
        board = Board(window, grid, "PQRST", 4)
        board.click("S1")
        board.expect("R1", "white")
        board.click("T1")
        window.find("Well Done")
        window.click("Next")
        Board(window, grid, "ABCD", 4).expect("A1", "black")

    def test_problems_open_without_reaching_study(self):
        window = self.start(**WITH_CHOOSER)
        window.press("ctrl+3")
        window.find("Needs a file of problems")
        window.click("Solve Problems")
        window.choose_file("Open Problems", self.write("problems.sgf", PROBLEMS))
        window.find("Solve Problems · 1 of 2 · solved: 0")
        window.focus()
        window.press("Escape")
        window.find("Solved: 0 of 2")
        window.press("ctrl+2")
        window.find("Move 0 of 0")

    def test_retry_asks_whose_mistakes_and_plays_the_better_line(self):
        window = self.open(REVIEWED)
        window.press("End")
        window.find_words("Move 2 of 2")
        window.press("ctrl+shift+r")
        window.answer("Whose Mistakes?", "alt+w")
        window.find_words("Move 2, at J9, lost 9.0 points")
        self.assertFalse(window.shows("Move 2 of 2"))
        board = window.go_board(9, 9)
        board.click("E5")
        board.expect("C7", "black")
        board.expect("G3", "white")

    def test_an_exercise_says_what_it_needs(self):
        window = self.start()
        window.press("ctrl+shift+g")
        window.expect_toast("First open a record that has moves")
        window.find("Needs a game record")


tap.main()
