import gzip
import os
import zipfile

import pyatspi
import tap
from driver import PATIENCE_SECONDS, WITH_CHOOSER, Window, WindowTest, wait_for, walk


class Files(WindowTest):
    def drafts(self):
        return [path.read_text() for path in self.folder.glob("queenstone/drafts/*.draft")]

    def test_unsaved_windows_survive_a_kill(self):
        first = self.start()
        first.go_board().click("D4")
        first.find("Move 1 of 1")
        path = self.write("game.sgf", "(;SZ[9];B[aa])")
        self.launch(path).wait()
        second = first.dialog("game.sgf")
        second.press("End ctrl+m")
        second.type("kept")
        wait_for(lambda: all(part in str(self.drafts()) for part in ["[dp]", "kept"]), self.drafts)
        first.process.kill()
        first.process.wait()

        process = self.launch(path)
        Window(process, "• Untitled Game").go_board().expect("D4", "black")
        second = Window(process, "• game.sgf")
        second.find("Move 1 of 1")
        second.press("ctrl+s")
        self.expect_file(path, ";B[aa]C[kept])")
        wait_for(lambda: len(self.drafts()) == 1, "the saved game's draft to go")

    def test_termination_and_quitting_keep_a_draft(self):
        window = self.start()
        window.go_board().click("D4")
        window.find("Move 1 of 1")
        self.end(window.process)

        window = self.start(title="• Untitled Game")
        window.go_board().click("Q16")
        window.press("ctrl+q")
        self.assertEqual(window.process.wait(PATIENCE_SECONDS), 0)
        self.assertIn(";B[dp];W[pd])", *self.drafts())

    def test_closing_asks(self):
        window = self.open("(;SZ[9])")
        window.go_board(9, 9).click("A9")
        window.press("ctrl+w")
        window.answer("Save This Game?", "Escape")
        window.focus()
        window.press("ctrl+w")
        window.answer("Save This Game?", "Return")
        self.assertEqual(window.process.wait(PATIENCE_SECONDS), 0)
        self.expect_file(self.folder / "game.sgf", ";B[aa])")
        self.assertEqual(self.drafts(), [])

    def test_discarding_spares_other_windows(self):
        first = self.open("(;SZ[9])")
        self.launch(self.write("other.sgf", "(;SZ[9])")).wait()
        second = first.dialog("other.sgf")
        second.press("ctrl+m x ctrl+w")
        second.answer("Save This Game?", "alt+d")
        first.focus()
        first.go_board(9, 9).click("A9")
        first.find("Move 1 of 1")
        wait_for(lambda: ["B[aa]" in draft for draft in self.drafts()] == [True], self.drafts)

    def test_keys_work_after_reopening_from_the_menu(self):
        path = self.write("game.sgf", "(;CA[ISO-8859-2]SZ[9]PB[Ёж];B[aa])", "cp1251")
        window = self.start(path, title="game.sgf")
        window.press("F10")
        window.expect_focus_on(pyatspi.ROLE_MENU_ITEM)
        window.press("Down Down Return")
        window.press("Down Down Down Return")
        window.press("Down " * 7 + "Return")
        window.find("Ёж")
        window.press("Right")
        window.find("Move 1 of 1")

    def test_repaired_file_is_not_replaced(self):
        window = self.open("(;SZ[9];B[aa]", **WITH_CHOOSER)
        window.find("A missing “)” was added.")
        window.press("ctrl+s")
        window.choose_file("Save As", self.folder / "mended.sgf")
        self.expect_file(self.folder / "mended.sgf", ";B[aa])")
        self.assertEqual((self.folder / "game.sgf").read_text(), "(;SZ[9];B[aa]")

    def test_change_on_disk(self):
        window = self.open("(;SZ[9])")
        path = self.write("game.sgf", "(;SZ[9]AW[aa])")
        window.find("Another program has changed this file.")
        window.press("ctrl+s")
        window.answer("The File Has Changed", "Escape")
        window.focus()
        window.click("Reload")
        window.go_board(9, 9).expect("A9", "white")
        self.assertEqual(path.read_text(), "(;SZ[9]AW[aa])")

    def test_failed_save_and_open(self):
        window = self.open("(;SZ[9])")
        window.go_board(9, 9).click("A9")
        (self.folder / "game.sgf").write_bytes(gzip.compress(b"(;)"))
        window.press("ctrl+s")
        cause = "It is an archive, and Queenstone never writes over one"
        window.find(f"Could not save “game.sgf”. {cause}. Your game is still open here.")

        self.launch(self.write("<b>.sgf", "(;GM[3])")).wait()
        cause = "This is not a game of Go: it has GM[3], and Go is GM[1]"
        window.find(f"Could not open “<b>.sgf”. {cause}.")
        self.launch(self.write("2.sgf", "(;GM[3])"), self.folder / "3.sgf").wait()
        wait_for(lambda: any("\nCould not" in n.name for n in walk(window.frame)), "both failures")
        window.find("Move 1 of 1")

    def test_deleted_file_is_not_lost(self):
        window = self.open("(;SZ[9]C[only copy])")
        (self.folder / "game.sgf").unlink()
        window.find("The file has been moved or deleted.")
        wait_for(lambda: "only copy" in str(self.drafts()), self.drafts)

    def test_moved_folder_is_noticed_on_closing(self):
        (self.folder / "games").mkdir()
        path = self.write("games/game.sgf", "(;SZ[9]C[only copy])")
        window = self.start(path, title="game.sgf", **WITH_CHOOSER)
        path.parent.rename(self.folder / "moved")
        window.press("ctrl+w")
        window.answer("Save This Game?", "Return")
        window.file_chooser("Save As").press("Escape")

    def test_deleted_target_is_noticed_on_coming_back(self):
        (self.folder / "games").mkdir()
        target = self.write("games/target.sgf", "(;SZ[9])")
        (self.folder / "link.sgf").symlink_to(target)
        window = self.start(self.folder / "link.sgf", title="link.sgf")
        self.launch(self.write("other.sgf", "(;SZ[9])")).wait()
        window.dialog("other.sgf").focus()
        target.unlink()
        window.focus()
        window.find("The file has been moved or deleted.")

    def test_hard_link_is_asked_about(self):
        window = self.open("(;SZ[9])")
        os.link(self.folder / "game.sgf", self.folder / "other.sgf")
        window.go_board(9, 9).click("A9")
        window.press("ctrl+s")
        window.answer("Save Under This Name Only?", "alt+s")
        self.expect_file(self.folder / "game.sgf", ";B[aa])")
        self.assertEqual((self.folder / "other.sgf").read_text(), "(;SZ[9])")

    def test_archive_is_saved_beside_itself(self):
        with zipfile.ZipFile(self.folder / "games.zip", "w") as archive:
            archive.writestr("1.sgf", "(;SZ[9])")
            archive.writestr("2.sgf", "(;SZ[5])")
        window = self.start(self.folder / "games.zip", title="games.zip", **WITH_CHOOSER)
        window.find("Game 1 of 2")
        window.press("ctrl+s")
        window.choose_file("Save As", self.folder / "games.sgf")
        self.expect_file(self.folder / "games.sgf", "SZ[5])")

    def test_pasted_diagram(self):
        window = self.open("(;SZ[9]C[. X .\n. O .\n. . .])")
        window.press("ctrl+m ctrl+a ctrl+c ctrl+shift+v")
        board = window.dialog("• Untitled Game").go_board(3, 3)
        board.expect("B3", "black")
        board.expect("B2", "white")

    def test_endless_words_are_shown_and_kept(self):
        texts = ["x" * 200_000, "aא" * 100_000, "a" + "\u0301" * 100_000]
        ids = ["PB", "PW", "EV", "RE", "RU", "GN", "GC", "N", "C"]
        names = "".join(f"{name}[{texts[i % 3]}]" for i, name in enumerate(ids))
        window = self.open(f"(;SZ[9]{names}LB[ee:{texts[1]}];B[aa]C[{texts[0]}])")
        window.press("Right ctrl+m ctrl+End")
        window.type("y")
        window.press("ctrl+s")
        self.expect_file(self.folder / "game.sgf", f"C[{texts[0]}y])")
        self.expect_file(self.folder / "game.sgf", names)

    def test_long_word_is_cut_and_pasted_whole(self):
        word = "x" * 1000
        window = self.open(f"(;SZ[9]C[{word}];B[aa])")
        window.press("ctrl+m ctrl+a ctrl+x Escape Right ctrl+m ctrl+v")
        wait_for(lambda: f"B[aa]C[{word}]" in str(self.drafts()).replace("\\n", ""), self.drafts)
        window.press("ctrl+s")
        self.expect_file(self.folder / "game.sgf", f"SZ[9];B[aa]C[{word}])")

    def test_pasting_over_a_comment_is_undone_at_once(self):
        window = self.open("(;SZ[9]C[new];B[aa]C[old])")
        window.press("ctrl+m ctrl+a ctrl+c Escape Right ctrl+m ctrl+a ctrl+v")
        wait_for(lambda: str(self.drafts()).count("C[new]") == 2, self.drafts)
        window.press("ctrl+z")
        wait_for(lambda: self.drafts() == [], self.drafts)

    def test_draft_that_cannot_be_written(self):
        obstacle = self.write("queenstone", "")
        window = self.start()
        window.go_board().click("D4")
        window.find("Could not keep a draft of this game. Not a directory. Save it to be safe.")
        obstacle.unlink()
        wait_for(self.drafts, "another try")

    def test_collection(self):
        window = self.open("(;PB[Dosaku])(;PB[Jowa])(;PB[Shusaku]EV[Castle];B[aa])")
        window.press("ctrl+k")
        dialog = window.dialog("Games")
        dialog.type("castle saku")
        dialog.find("1 game")
        dialog.press("Return")
        window.find("Game 3 of 3")
        window.find("Move 0 of 1")

    def test_the_list_of_games_opens_at_the_current_one(self):
        window = self.open("".join(f"(;PB[Player {number}])" for number in range(1, 401)))
        window.press("ctrl+k")
        dialog = window.dialog("Games")
        dialog.type("390")
        dialog.find("1 game")
        dialog.press("Return")
        window.find("Game 390 of 400")
        window.focus()
        window.press("ctrl+k")
        dialog = window.dialog("Games")
        dialog.click("Player 389 – White")
        window.find("Game 389 of 400")


tap.main()
