import http.server
import os
import re
import shutil
import threading

import tap
from driver import WITH_CHOOSER, WindowTest, is_enabled, wait_for

HUMAN = os.fsencode(os.environ["QS_RANDOM_HUMAN_NETWORK"])
RANGE = r"\d+ (kyu|dan) to \d+ (kyu|dan)"
MOVES = "ee cc gg cg gc dd ff df fd eg ec ce ge db fb dh fh be he eb eh bc hc bg"
RECORD = "(;SZ[9]" + "".join(f";{'BW'[i % 2]}[{m}]" for i, m in enumerate(MOVES.split())) + ")"


class CutsShort(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(bytes(4_000_000))

    def log_message(self, *arguments):
        pass


class Networks(WindowTest):
    def open_preferences(self, **environment):
        window = self.start(**environment)
        window.press("ctrl+comma")
        return window.dialog("Preferences")

    def press_button(self, dialog, name):
        dialog.tab_to(dialog.find_control(name))
        dialog.press("space")

    def test_choosing_a_file(self):
        self.preset(network=b"")
        preferences = self.open_preferences(**WITH_CHOOSER)
        preferences.find_words("a second: about")
        self.assert_controls_are_named(preferences)

        preferences.press("alt+c")
        preferences.choose_file("Choose a Network", os.environ["QS_RANDOM_NETWORK"])
        preferences.find_words("failed its self-test")

        trained = shutil.copy(os.environ["QS_BUILT_IN_NETWORK"], self.folder / "a <b>.bin.gz")
        preferences.press("alt+c")
        preferences.choose_file("Choose a Network", trained)
        self.expect_file(self.keyfile, "a <b>.bin.gz'")
        self.press_button(preferences, "Use: Queenstone’s Own")
        self.expect_file(self.keyfile, "built-in")

    def test_a_broken_download_can_be_resumed_or_removed(self):
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), CutsShort))
        server.paths = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.preset(network_mirror=f"http://127.0.0.1:{server.server_port}/mirror")
        window = self.start(XDG_DATA_HOME=str(self.folder))
        window.press("ctrl+comma")
        preferences = window.dialog("Preferences")
        preferences.find("From 127.0.0.1, under the licence “CC0 1.0”")
        self.assertEqual(server.paths, [])

        self.press_button(preferences, "Download: KataGo Strong")
        preferences.find_label("The connection broke off")
        window.find_label("“KataGo Strong” was not installed")
        preferences.find_control("Resume: KataGo Strong")
        self.assertEqual(server.paths, ["/mirror/b10c384h6nbttflrs.bin.gz"])
        self.press_button(preferences, "Remove: KataGo Strong")
        preferences.answer("Remove the Network?", "alt+r")
        preferences.find_control("Download: KataGo Strong")
        self.assertEqual(list((self.folder / "queenstone/networks").iterdir()), [])

    def test_a_missing_network_is_reported(self):
        self.preset(network=b"/no/such.bin.gz")
        window = self.open("(;SZ[9])")
        window.press("ctrl+r")
        window.find_words("visits")
        window.find_label("“such.bin.gz” is missing")
        window.click(window.find_control("Networks"))
        window.dialog("Networks").find("The file is missing")
        self.press_button(window.dialog("Networks"), "Remove: such.bin.gz")
        wait_for(lambda: "such.bin" not in self.keyfile.read_text(), "the choice to be forgotten")


class Ranks(WindowTest):
    def test_a_rank_needs_its_network(self):
        self.preset(go_white="like:rank_5k")
        window = self.start()
        window.press("ctrl+n")
        dialog = window.dialog("New Game")
        self.assertFalse(is_enabled(dialog.find_control("Start")))
        dialog.click(dialog.find_control("Get the Human Network"))
        dialog.dialog("Networks").find("KataGo Human")

    def test_playing_a_rank(self):
        self.preset(go_white="like:rank_5k", go_width=9, go_height=9, human_network=HUMAN)
        window = self.start()
        window.press("ctrl+n")
        dialog = window.dialog("New Game")
        self.assert_controls_are_named(dialog)
        dialog.click(dialog.find_control("Start"))
        dialog.expect_closed()
        window.focus()
        window.find("Computer · 5 kyu")
        window.go_board(9, 9).click("E5")
        window.find("Move 2 of 2")

    def test_study_shows_likely_moves_and_strength(self):
        self.preset(human_network=HUMAN, study_rank=14)
        window = self.open(RECORD)
        window.click("Ranks")
        window.find_where(lambda node: re.match(r"\w+\s\d+%", node.name), "a likely move")
        self.assert_controls_are_named(window)
        button = window.find_control("How Strong Was My Play?")
        window.tab_to(button)
        window.press("space")
        window.find_label("One game tells little")
        wait_for(lambda: not window.shows("…"), "both estimates")
        window.find_where(lambda node: re.fullmatch(RANGE, node.name), "a range of ranks")


tap.main()
