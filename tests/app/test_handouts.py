import tap
from driver import WITH_CHOOSER, WindowTest, is_enabled

GAME = "(;SZ[9];B[cc]C[Low.];W[gg](;B[cg];W[gc])(;B[ee]C[Better.];W[ec]))"


class Handouts(WindowTest):
    def test_clipboard_and_export(self):
        window = self.open("(;SZ[9]PB[b]PW[w];B[aa])", **WITH_CHOOSER)
        window.press("ctrl+shift+e")
        window.dialog("Export Diagram").press("Return")
        window.choose_file("Export Diagram", self.folder / "figure.svg")
        self.expect_file(self.folder / "figure.svg", "</svg>")

        window.press("ctrl+c ctrl+v")
        window.dialog("• b – w").find("Move 0 of 1")

    def open_dialog(self, record, steps):
        self.window = self.open(record, **WITH_CHOOSER)
        self.window.press("ctrl+shift+e")
        dialog = self.window.dialog("Export Diagram")
        dialog.click("Show")
        dialog.press("Home " + "Down " * steps + "Return")
        return dialog

    def test_choosing_a_handout(self):
        dialog = self.open_dialog(GAME, 2)
        dialog.find("Page 1 of 1")
        dialog.find("Variation at move 3")
        self.assert_controls_are_named(dialog)

        dialog.tab_to(dialog.find_control("All"))
        dialog.press("space space")
        dialog.find("Nothing is chosen")
        self.assertFalse(is_enabled(dialog.find_control("Export")))
        dialog.press("space")
        dialog.click(dialog.find_control("Export"))
        self.window.choose_file("Export Diagram", self.folder / "handout.pdf")
        self.expect_file(self.folder / "handout.pdf", "%%EOF")

    def test_problems_of_a_file(self):
        dialog = self.open_dialog("(;AB[ba]AW[aa];B[ab])(;GM[3])(;AB[ra]AW[sa];B[sb])", 3)
        dialog.find("Page 1 of 2")
        dialog.find("Problem 2")
        dialog.close()


tap.main()
