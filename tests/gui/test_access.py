"""What someone meets who has only a keyboard and a screen reader."""

import pyatspi
import tap
import tour
from driver import WindowTest, wait_for


class Listener:
    """Newer GTK has an event for announcements, and older changes the name of the window."""

    EVENTS = ["object:announcement", "object:property-change:accessible-name"]

    def __init__(self, test, window):
        self.window = window
        self.heard = []
        pyatspi.Registry.registerEventListener(self.hear, *self.EVENTS)
        test.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, *self.EVENTS)

    def hear(self, event):
        if event.source == self.window.frame:
            self.heard += event.any_data.strip().splitlines()

    def expect(self, keys, *beginnings):
        self.heard.clear()
        self.window.press(keys)
        for words in beginnings:
            wait_for(
                lambda: any(line.startswith(words) for line in self.heard),
                lambda: f"“{words}” among {self.heard}",
            )


class Access(WindowTest):
    def test_every_control_is_named(self):
        window = self.open(tour.RECORD)
        window.go_board(9, 9)
        for stop in tour.STOPS:
            with self.subTest(stop.name):
                window.press(stop.keys)
                if stop.is_dialog:
                    dialog = window.dialog(stop.landmark)
                    self.assert_controls_are_named(dialog)
                    dialog.close()
                    window.focus()
                else:
                    window.find(stop.landmark)
                    self.assert_controls_are_named(window)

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
        listener.expect("ctrl+z", "White played A1")
        listener.expect("ctrl+shift+z", "Black played A2")
        listener.expect("alt+p", "White passed")
        listener.expect("b 2 Return alt+p b 3 Return", "Black played B3")
        listener.expect("alt+p alt+p", "Both Players Passed", "Black Wins by 2.5")
        listener.expect("alt+a", "Black Wins by 2.5")
        window.find("The game is over")

    def test_a_whole_puzzle(self):
        window = self.start()
        window.show_queens("ctrl+3")
        window.chessboard()
        listener = Listener(self, window)
        listener.expect("a 1 Return", "1 of 8 queens")
        listener.expect("b 2 Return", "The queens on a1 and b2 share a diagonal.")
        listener.expect("ctrl+z ctrl+f", "Yes, this can still be finished.")
        squares = ["e 2", "h 3", "f 4", "c 5", "g 6", "b 7", "d 8", ""]
        listener.expect(" Return ".join(squares), "Solved in")


tap.main()
