import os
import subprocess

import tap
from driver import WITH_CHOOSER, WindowTest, has_focus, wait_for

GAMES = """(;SZ[9]PB[Ann]PW[<b>Ben]WR[3d]DT[2025-03-01]RE[B+Resign];B[cc];W[bd];B[gg])
(;SZ[9]PB[Chie]PW[Ann]DT[2026-01-01]RE[B+1];B[gc];W[hd])"""

# By its own ratings, Ann's move answers locally and loses eight points.
RATED = """(;SZ[9]PB[Ann]DT[2026-01-{:02}]QSA[1 99 0 0.5 ee];B[ee]QSA[1 99 0 0.5 bh]
;W[bh]QSA[1 99 0 0.5 gc];B[ah]QSA[1 99 -8 0.1 gc])"""


class Library(WindowTest):
    def cli(self, *words, **options):
        command = [os.environ["QS_CLI"], "library", *words]
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder)}
        return subprocess.run(command, env=environment, capture_output=True, text=True, **options)

    def test_a_game_is_kept_without_a_question_and_saved_back(self):
        window = self.start()
        window.go_board().click("Q16 D4")
        window.press("ctrl+n")
        window.dialog("New Game").press("Return")
        window.focus()
        window.go_board().expect("Q16", "empty")
        window.press("ctrl+4")
        window.find("1 game")
        self.assert_controls_are_named(window)
        window.press("Return Return")
        window.find("Move 0 of 2")
        window.press("ctrl+m")
        window.type("Noted")
        window.press("ctrl+s")
        window.go_board().expect_note("Saved")
        self.cli("export", self.folder / "out")
        self.expect_file(self.folder / "out/000001.sgf", "C[Noted];B[pd];W[dp]")

    def test_adding_finding_and_removing(self):
        window = self.start(**WITH_CHOOSER)
        window.press("ctrl+4")
        window.click(window.find_control("Add Files"))
        window.choose_file("Add Games", self.write("games.sgf", GAMES + "(;GM[3])"))
        window.find_label("Games added: 2 · unreadable: 1")
        window.find("2 games")
        window.press("ctrl+f Return Delete")
        window.expect_toast("1 game removed")
        window.find("1 game")
        window.press("ctrl+z")
        window.find("2 games")
        window.press("ctrl+f")
        window.type("ben 3d resign")
        window.find("1 game")
        window.find_label("Ann – <b>Ben")
        window.press("Return Delete")
        wait_for(lambda: not window.shows("1 game"), "the game to go")
        window.press("ctrl+z")
        window.find("1 game")

    def test_tab_stops_once_in_the_list_and_on_the_selected_game(self):
        games = [f"(;PB[Ann {i}]DT[{2000 - i}];B[aa]C[{i}])" for i in range(500)]
        self.cli("add", "-", input="".join(games))
        window = self.start()

        def expect_focus_on(name):
            window.find_where(lambda node: node.name.startswith(name) and has_focus(node), name)

        window.press("ctrl+4")
        window.find("500 games")
        window.press("Return Down Tab")
        window.expect_focus(window.find_control("Tags"))
        window.press("shift+Tab")
        expect_focus_on("Ann 1 ")
        # The focus goes far from the selection, and comes back to it.
        window.press("ctrl+End Tab shift+Tab")
        expect_focus_on("Ann 1 ")

    def test_a_search_from_the_end_of_the_list_shows_its_own_games(self):
        names = ["Ann", "Ann", "Ann", *["Ben"] * 497]
        games = [f"(;PB[{name} {i}]DT[{2000 - i}];B[aa]C[{i}])" for i, name in enumerate(names)]
        self.cli("add", "-", input="".join(games))
        window = self.start()
        window.press("ctrl+4")
        window.find("500 games")
        window.press("Return End")
        window.find("Ben 499 – White")
        window.press("ctrl+f")
        window.type("Ann")
        window.find("3 games")
        window.find("Ann 2 – White")
        self.assertFalse(window.shows("Ben 499 – White"))

    def test_one_button_pauses_and_resumes_the_review(self):
        # So many moves that the review outlasts the test on any machine.
        points = [x + y for x in "bdfhjlnpr" for y in "abcdefghijklmnopqrs"]
        games = [";W[];".join(f"B[{p}]" for p in points[i:] + points[:i]) for i in range(100)]
        self.cli("add", "-", input="".join(f"(;{game})" for game in games))
        window = self.start()
        window.press("ctrl+4")
        window.find("100 games")
        window.press("Return ctrl+a F5")
        button = window.find_control("Pause the Review")
        window.tab_to(button)
        for name in ["Resume the Review", "Pause the Review"]:
            window.press("Return")
            wait_for(lambda: button.name == name, name)
            self.assertTrue(has_focus(button))

    def test_patterns(self):
        self.cli("add", "-", input=GAMES)
        window = self.open("(;SZ[9];B[gg])")
        board = window.go_board(9, 9)
        window.press("End")
        board.point_at("F4")
        window.process.send("mousedown", 1)
        board.point_at("G2")
        board.point_at("J1")
        window.process.send("mouseup", 1)
        window.find_label("Found in 2 of 2 games")
        self.assert_controls_are_named(window)
        board.click("H4")
        board.expect("H4", "white")
        window.click(window.find_label("Chie – Ann"))
        window.dialog("Chie – Ann").go_board(9, 9).expect("H4", "white")

    def test_my_play_leads_to_its_positions(self):
        self.preset(library_names=["Ann"])
        self.cli("add", "-", input="".join(RATED.format(day) for day in range(1, 6)))
        window = self.start()
        window.press("ctrl+4")
        window.click(window.find_control("My Play"))
        window.find_label("It takes five reviewed games")
        window.click(window.find_control("Review My Games"))
        window.find_label("Your Costliest Habit:\nAnswering")
        wait_for(lambda: not window.shows("Stop the Review"), "the review to end")
        self.assert_controls_are_named(window)
        window.click(window.find_label("5 moves, 40 points"))
        window.click(window.find_label("Move 3 lost 8.0 points"))
        window.find("Move 3 of 3")


tap.main()
