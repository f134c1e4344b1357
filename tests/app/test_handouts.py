import tap
from driver import WITH_CHOOSER, WindowTest


class Handouts(WindowTest):
    def test_clipboard_and_export(self):
        window = self.open("(;SZ[9]PB[b]PW[w];B[aa])", **WITH_CHOOSER)
        window.press("ctrl+shift+e")
        window.dialog("Export Diagram").press("Return")
        window.choose_file("Export Diagram", self.folder / "figure.svg")
        self.expect_file(self.folder / "figure.svg", "</svg>")

        window.press("ctrl+c ctrl+v")
        window.dialog("• b – w").find("Move 0 of 1")


tap.main()
