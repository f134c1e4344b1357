import os

import tap
from driver import PATIENCE_SECONDS, WindowTest, wait_for

REVIEWED = """(;SZ[9]QSA[1 9 0 0.5 ee gc];B[aa]QSA[1 9 -9 0.1 ee];W[ee]QSA[1 9 -9 0.1 cc]
;B[bb]QSA[1 9 -12 0.1 cc])"""


class Study(WindowTest):
    def test_review_is_saved(self):
        window = self.open("(;SZ[5];B[cc];W[bb])")
        window.click("Review Game")
        window.find("Graph of the Lead")
        window.find_words("visits")
        window.press("ctrl+s")
        self.expect_file(self.folder / "game.sgf", "W[bb]QSA[1 ")

    def test_saved_review_needs_no_engine(self):
        window = self.open(REVIEWED)
        window.click(window.find("Graph of the Lead"), x=0.99)
        window.find("Black’s B8 lost 3.0 points")
        window.press("alt+Prior")
        window.find("Black’s A9 lost 9.0 points")
        window.find("Better was E5")
        window.press("Right")
        window.find("White’s E5 was a good move")

        window.click("Mistakes")
        window.click("3: Black’s B8 lost 3.0 points")
        window.find("Move 3 of 3")
        window.click("Report")
        window.find("Mean Loss")
        self.assertTrue(window.shows("The engine is switched off"))

    def test_better_line_is_stepped_through_and_kept(self):
        window = self.open(REVIEWED)
        window.press("alt+Next")
        window.click("Show")
        window.find("Step 2 of 2")
        window.press("Left")
        window.find("Step 1 of 2")
        window.click("Keep")
        window.find("Variation After Move 0")
        window.go_board(9, 9).expect("E5", "black")
        window.click("Back to Game")
        window.press("Right ctrl+s")
        window.go_board(9, 9).expect("A9", "black")
        self.expect_file(self.folder / "game.sgf", "(;B[ee];W[gc]))")

    def test_candidate_is_analysed_more_deeply(self):
        window = self.open("(;SZ[5];B[cc])")
        window.press("ctrl+r")
        window.click("Candidates")

        # The rows change under the pointer for as long as the engine thinks.
        def choose_the_best():
            window.click(window.find_words(": points 0.0, chance"))
            return window.shows("Analyse This Move More Deeply")

        wait_for(choose_the_best, "the best move to be chosen")
        window.click("Analyse This Move More Deeply")
        window.find_words("Analysing Only")
        window.press("Escape")
        window.find("Black to Play")

    def test_keys_switch_the_analysis(self):
        window = self.start()
        window.go_board()
        window.press("ctrl+r")
        window.find_words("visits")
        window.press("ctrl+e")
        window.find("The engine is switched off")
        window.press("ctrl+e")
        window.find("Play the Computer")

    def test_sidebar_gets_a_second_column(self):
        self.preset(window_width=1270, window_height=800)
        window = self.open(REVIEWED)
        window.find_control("Report")
        window.press("F8 F8 F8")
        window.find("1: Black’s A9 lost 9.0 points")
        self.assertFalse(window.shows("Report"))
        self.expect_file(self.keyfile, "go-sidebar-width=")

    def test_tab_goes_round_a_narrow_window(self):
        window = self.open(REVIEWED)
        window.resize(360, 640)
        for name in ["Report", "Learn", "Pass"]:
            window.tab_to(window.find_control(name))

    def test_notice_leaves_the_board_where_it_is(self):
        window = self.open("(;SZ[9])")
        cell = window.go_board(9, 9).cell("A9")
        before = window.locate(cell)
        self.write("game.sgf", "(;SZ[9]C[changed])")
        window.locate(window.find("Reload"))
        self.assertEqual(window.locate(cell), before)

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
