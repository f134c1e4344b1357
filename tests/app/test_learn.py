import pyatspi
import tap
from driver import Board, WindowTest


class Learn(WindowTest):
    def test_lessons_by_keyboard(self):
        window = self.start()
        window.press("ctrl+shift+l")
        study = window.dialog("Learn the Rules")
        board = study.go_board(5, 5)
        study.expect_focus(board.cell("C3"))
        study.press("Return")
        board.expect_note("Occupied")
        study.press("Right Return")
        study.find("Well Done")
        study.press("alt+n")
        study.find("Black to Play · 2 of 11 · solved: 1")

    def test_problems_zoom_to_their_corner(self):
        window = self.open("(;AB[sr]AW[rr];B[rs];W[qs];B[ss]C[RIGHT])(;AB[as]AW[bs][ar];B[br])")
        window.press("ctrl+shift+o")
        study = window.dialog("Problems")
        grid = study.find("Go board", pyatspi.ROLE_TABLE)
        board = Board(study, grid, "PQRST", 4)
        board.click("S1")
        board.expect("R1", "white")
        board.click("T1")
        study.find("Well Done")
        study.click("Next")
        Board(study, grid, "ABCD", 4).expect("A1", "black")


tap.main()
