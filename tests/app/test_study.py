import os

import tap
from driver import PATIENCE_SECONDS, WindowTest, wait_for, walk

REVIEWED = "(;SZ[9]QSA[1 9 0 0.5 ee];B[aa]QSA[1 9 -9 0.1 ee];W[ee]QSA[1 9 -9 0.1 cc];B[cc])"


class Study(WindowTest):
    def test_review_is_saved(self):
        window = self.open("(;SZ[5];B[cc];W[bb])")
        window.press("ctrl+r")
        wait_for(lambda: any("visits" in node.name for node in walk(window.frame)), "an analysis")
        window.click("Review Game")
        window.find("Mean Loss")
        window.find("• game.sgf")
        window.press("ctrl+s")
        self.expect_file(self.folder / "game.sgf", "W[bb]QSA[1 ")

    def test_saved_review_needs_no_engine(self):
        window = self.open(REVIEWED)
        window.press("ctrl+r")
        window.click(window.find("Graph of the Lead"), x=0.99)
        window.find("Move 3 of 3")
        window.click("Move 1: A9, better E5")
        window.find("Move 0 of 3")

        window.click("Retry My Mistakes")
        study = window.dialog("Retry My Mistakes")
        study.go_board(9, 9).click("E5")
        study.find("Well Done")

    def test_only_analysers_are_offered(self):
        log = str(self.folder / "log")
        engines = {
            "Analyser": [os.environ["QS_SCRIPTED_ANALYSER"], log],
            "Player": [os.environ["QS_SCRIPTED_ENGINE"], log],
        }
        self.preset(engines=engines)
        window = self.start()
        window.press("ctrl+comma")
        preferences = window.dialog("Preferences")
        preferences.find_words("Only engines that can analyse are offered")
        preferences.tab_to(preferences.find_control("Analyse With"))
        preferences.press("space End Return")
        self.expect_file(self.keyfile, "analysis-engine='Analyser'")

    def test_closing_while_the_teacher_objects(self):
        self.preset(go_width=9, go_height=9, go_teaching=3)
        window = self.start()
        window.go_board(9, 9)
        window.press("ctrl+n")
        window.dialog("New Game").press("Return")
        window.find("You")
        window.go_board(9, 9).click("A1")
        window.find("Take It Back")
        window.focus()
        window.press("ctrl+w")
        self.assertEqual(window.process.wait(PATIENCE_SECONDS), 0)


tap.main()
