import datetime
import os
import subprocess

import tap
from driver import WITH_CHOOSER, WindowTest, has_focus, wait_for

ID = "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCDD"
SOLUTION = "e1 c2 a3 d4 b5"


def answer(id):
    line = subprocess.check_output([os.environ["QS_CLI"], "queens", "answer", id], text=True)
    return [f"{chr(96 + int(column))}{row}" for row, column in enumerate(line.split(), 1)]


class Puzzles(WindowTest):
    def open_solve(self, id=None, **environment):
        if id is not None:
            (self.folder / "queenstone").mkdir()
            saved = f"[Queenstone Puzzle]\nVersion=1\nId={id}\nQueens=\nMarks=\n"
            self.write("queenstone/puzzle", saved)

        # Where it is about noon, so that the day cannot end during a test.
        offset = 12 - datetime.datetime.now(datetime.timezone.utc).hour
        self.today = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=offset)))
        window = self.start(TZ=f"ZZZ{-offset:+}", **environment)
        window.show_queens("ctrl+3")
        window.find("Hint")
        return window

    def expect_holds(self, board, names, content):
        for name in names.split():
            wait_for(lambda: board.holds(name).startswith(content), f"{name} to be {content}")

    def drag(self, board, start, end, button=1):
        board.point_at(start)
        board.window.process.send("mousedown", button)
        board.point_at(end)
        board.window.process.send("mouseup", button)

    def test_puzzle_survives_a_crash(self):
        window = self.open_solve("Q1-4-b1")
        board = window.chessboard(4)
        board.click("c2")
        window.find("The queens on c2 and b1 share a diagonal.")
        window.click("Can This Still Be Finished?")
        window.find("No, there is no solution with all these queens.")
        window.press("ctrl+z ctrl+h")
        window.find("The only place for a queen in row 2 is d2.")
        window.press("ctrl+h")
        window.press("Left x")
        self.expect_file(self.folder / "queenstone" / "puzzle", "Queens=d2Marks=b2")
        window.process.kill()
        window.process.wait()

        window = self.open_solve()
        board = window.chessboard(4)
        board.expect("b1", "given queen")
        board.expect("b2", "crossed out")
        window.press("Left Left Up Return Up Right Right Return")
        window.find_label("with 1 hint.")

    def test_clicks_drags_and_crosses(self):
        self.preset(auto_cross=True)
        window = self.open_solve(ID)
        board = window.chessboard(5)
        window.find_label("Click once for ×")
        for content in ["crossed out", "queen"]:
            board.click("c2")
            self.expect_holds(board, "c2", content)
        self.expect_holds(board, "c5 b3 a2", "crossed out")
        self.drag(board, "a5", "e5")
        board.click("c2")
        self.expect_holds(board, "c2 c5 b3 a2", "empty")
        self.expect_holds(board, "a5 b5 d5 e5", "crossed out")
        self.drag(board, "e5", "b5", button=3)
        self.expect_holds(board, "b5 d5 e5", "empty")
        window.press("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z")
        board.expect("a5", "empty, region A, blue")

        window.press("ctrl+h")
        window.find_label("the blue region")
        window.tab_to(window.find_control("Region Letters"))
        window.press("space")
        window.find_label("region A")

    def test_the_day_is_kept_and_shared(self):
        window = self.open_solve()
        day = f"{self.today:%B} {self.today.day}"
        window.find(f"Puzzle of {day}")
        saved = self.folder / "queenstone" / "puzzle"
        self.expect_file(saved, "Id=R1")
        id = saved.read_text().split("Id=")[1].split()[0]
        for square in answer(id):
            window.press(" ".join([*square, "Return"]))
        window.find_label("without a hint!")
        window.find_label("1 day in a row")
        window.click("Copy Result")

        window.press("F5")
        window.find("8 × 8 · Medium")
        window.find_label("Regions")
        window.press("ctrl+shift+k")
        calendar = window.dialog("Calendar")
        self.assert_controls_are_named(calendar)
        self.assertIn("without a hint", calendar.find_control(day).description)
        calendar.press("Return")
        window.focus()
        window.find_label("without a hint!")
        board = window.chessboard(len(answer(id)))
        wait_for(lambda: any(has_focus(cell) for cell in board.grid), "focus on the board")

        # The result ends with the ID.
        window.press("F5")
        window.find("0 of 8 queens")
        window.press("ctrl+v")
        window.find(f"Puzzle of {day}")
        window.find_label("without a hint!")

    def test_replay(self):
        window = self.open_solve(ID)
        board = window.chessboard(5)
        board.click(" ".join(f"{square} {square}" for square in SOLUTION.split()))
        window.click("Replay")
        window.find_label("Step 1 of")
        self.expect_holds(board, SOLUTION, "empty")
        window.press("End")
        window.find_label("The only place for a queen")
        window.press("Escape")
        self.expect_holds(board, SOLUTION, "queen")

    def test_a_mistyped_id_stays(self):
        heading = "Open a Puzzle by Its ID"
        window = self.open_solve("Q1-4")
        window.click("Open ID")
        window.focus_question(heading)
        window.type("R1-5-ABCCC-CCCCC-DDDDD-EEEEE-EEEE\n")
        window.expect_question("Row 5 from the top needs 5 letters, but has 4")
        window.type("E\n")
        window.focus_question("That board has no solution, so the ID may be mistyped")
        window.press("End BackSpace")
        window.expect_question("Row 5 from the top needs 5 letters, but has 4")
        window.press("ctrl+a")
        window.type(ID)
        window.answer(heading, "Return")
        window.chessboard(5).expect("b5", "empty, region A, blue")

    def test_painting_and_pictures(self):
        window = self.open_solve(ID, **WITH_CHOOSER)
        window.press("ctrl+shift+c")
        window.expect_toast("Image copied")
        window.press("ctrl+v")
        painter = window.dialog("Your Own Board")
        painter.find_label("exactly one solution. Difficulty: Medium.")
        self.assert_controls_are_named(painter)
        board = painter.chessboard(5, "Board to Paint")
        painter.click("Region C, green")
        self.drag(board, "a5", "b5")
        painter.find_label("needs 5 regions, and has 4")
        painter.press("ctrl+z")
        painter.find_label("exactly one solution")

        for text, words in [("AB", "not a puzzle ID"), ("🟥🟦🟩🟨\n" * 4, "several solutions")]:
            painter.press("ctrl+o")
            painter.choose_file("Open a Screenshot or a Grid", self.write("grid.txt", text))
            painter.find_label(words)
        painter.press("alt+s")
        window.focus()
        window.find("0 of 4 queens")

    def test_printing(self):
        window = self.open_solve(ID, **WITH_CHOOSER)
        window.click("Print Puzzles")
        dialog = window.dialog("Print Puzzles")
        self.assert_controls_are_named(dialog)
        dialog.press("Return")
        window.toolkit_dialog("GtkPrintUnixDialog", "Print").close()


tap.main()
