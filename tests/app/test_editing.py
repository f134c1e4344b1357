import pyatspi
import tap
from driver import WindowTest

GAME = "(;SZ[9];B[cc]C[First];W[gg](;B[cg];W[gc]C[A ladder])(;B[ee]))"


class Editing(WindowTest):
    def setUp(self):
        super().setUp()
        self.window = self.open(GAME)
        self.board = self.window.go_board(9, 9)
        self.tree = self.window.find("Variations", pyatspi.ROLE_TREE)
        self.window.expect_focus(self.tree)

    def expect_saved(self, part):
        self.window.press("ctrl+s")
        self.expect_file(self.folder / "game.sgf", part)
        self.window.expect_saved()

    def test_browsing(self):
        window, board = self.window, self.board
        window.press("alt+Down Right Down")
        board.expect("E5", "black")
        window.press("Up ctrl+Next")
        board.expect("G7", "white")

        board.point_at("E5")
        window.process.send("click", "--repeat", 3, 4)
        window.find("Move 1 of 4")

        x, y = window.locate(self.tree, 0, 0)
        window.process.send("mousemove", "--window", window.id, x + 111, y + 51, "click", 1)
        window.find("Move 3 of 3")

        window.press("ctrl+f")
        window.type("LADDER\n")
        window.find("Move 4 of 4")
        window.press("Escape")
        window.click("Find a Move")
        board.click("G3")
        window.find("Move 2 of 4")

    def test_branches(self):
        self.window.press("Right")
        self.board.click("A1")
        self.window.press("ctrl+Return")
        self.expect_saved("C[First](;W[ai])(;W[gg]")
        self.window.press("Down Right Down ctrl+x Up ctrl+v")
        self.expect_saved("(;W[ai];B[ee])(;W[gg];B[cg]")
        self.window.press("Left Delete")
        self.expect_saved("C[First];W[gg];B[cg]")
        self.window.press("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z")
        self.expect_saved(GAME[2:])

    def test_correcting_a_transcript(self):
        self.window.press("End")
        self.window.click("Move a Stone")
        self.board.click("C7 D7")
        self.window.press("Home Right")
        self.window.click("Insert a Pair of Moves")
        self.board.click("A1 B1")
        self.expect_saved(";B[dc]C[First];W[ai];B[bi];W[gg](;B[cg]")

    def test_words_and_marks(self):
        window, board = self.window, self.board
        window.press("Right")
        for tool, points in [("Triangle", "C7"), ("Letter", "A1"), ("Arrow", "A9 B8")]:
            window.click(tool)
            board.click(points)
        board.expect("C7", "black, Triangle")
        window.click("Text Label")
        board.click("B1")
        window.answer("Apply", "k o Return")
        board.expect("B1", "empty, ko")

        window.focus()
        window.press("ctrl+m")
        window.type(" <b>%s]")
        window.press("ctrl+i")
        dialog = window.dialog("Game Information")
        dialog.type("<i>Shusaku\n")
        window.find("<i>Shusaku")
        window.focus()
        self.expect_saved("PB[<i>Shusaku];B[cc]C[First <b>%s\\]]TR[cc]LB[ai:A][bi:ko]AR[aa:bb]")

    def drag(self, names):
        first, *others = names.split()
        self.board.point_at(first)
        self.window.process.send("mousedown", 1)
        for name in others:
            self.board.point_at(name)
        self.window.process.send("mouseup", 1)

    def test_dragging_tools(self):
        self.drag("A9 C9")
        self.window.click("Triangle")
        self.drag("A9 C9 A9")
        self.window.click("Arrow")
        self.drag("A1 B1 C3")
        self.expect_saved("SZ[9]TR[aa][ba][ca]AR[ai:cg];B[cc]")
        self.window.press("ctrl+z ctrl+z")
        self.expect_saved("SZ[9];B[cc]")

    def test_undo_brings_back_a_comment_that_was_typed_over(self):
        self.window.press("Right ctrl+m 1 2 ctrl+a x ctrl+z ctrl+z")
        self.expect_saved("C[First12]")

    def test_keyboard_alone(self):
        self.window.press("ctrl+t ctrl+t F6 Left Return Escape Right")
        self.board.expect("D5", "white")
        self.window.find("Move 1 of 4")


tap.main()
