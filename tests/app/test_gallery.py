import contextlib
import os

import locales
import pyatspi
import tap
from driver import WITH_CHOOSER, WindowTest, is_enabled, is_text_field, wait_for


class Gallery(WindowTest):
    def setUp(self):
        super().setUp()
        # This backend prints to a file, and looks for no printers on the network.
        (self.folder / "gtk-4.0").mkdir(exist_ok=True)
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        self.window = self.start(XDG_CONFIG_DIRS=str(self.folder), **WITH_CHOOSER)
        self.window.show_queens()

    def set_size(self, text):
        self.window.type_into("Board Size", text)
        self.window.press("Return")

    def expect_name(self, title, name):
        def is_name(node):
            text = is_text_field(node) and node.queryText()
            return text and text.getText(0, text.characterCount) == name

        self.window.file_chooser(title).find_where(is_name, name)

    def test_classes_lead_back_to_a_solution(self):
        window = self.window
        window.click("Show All")
        window.click("By Class")
        window.find("Class 10 · 4 solutions")
        self.assert_controls_are_named(window)
        window.click("Solution 14")
        window.find("Solution 14 of 92")

        window.press("ctrl+a Right Return")
        window.find("Solution 38 of 92")
        window.press("ctrl+shift+e")
        self.expect_name("Export as PNG, SVG or PDF", "8 queens, solution 38.png")
        window.file_chooser("Export as PNG, SVG or PDF").close()
        window.focus()

        self.set_size("10")
        window.press("ctrl+a")
        window.click("All")
        window.press("End")
        window.find("Page 8 of 8")
        window.click("Solution 724")
        window.find("Solution 724 of 724")

    def test_sheets(self):
        window = self.window
        self.set_size("12")
        window.point_at(window.find("Rotate"))  # Or the pointer would choose in the menu.
        window.press("F10")
        window.expect_focus_on(pyatspi.ROLE_MENU_ITEM)
        window.press("Down Down Down Down Return")
        dialog = window.dialog("Export Solutions")
        dialog.find("5000 Solutions · Page 1 of 105")
        self.assert_controls_are_named(dialog)
        dialog.type_into("To Solution", "5001")
        dialog.press("Tab")
        dialog.find_label("Too many solutions")
        self.assertFalse(is_enabled(dialog.find_control("Export")))
        dialog.type_into("From Solution", "4990")
        dialog.press("Tab")
        dialog.find("12 Solutions · Page 1 of 1")
        dialog.click(dialog.find_control("Export"))
        self.expect_name("Export as PNG, SVG or PDF", "12 queens, solutions 4990–5001.pdf")
        window.choose_file("Export as PNG, SVG or PDF", self.folder / "sheet.pdf")
        self.expect_file(self.folder / "sheet.pdf", "%%EOF")

        window.press("ctrl+p")
        window.dialog("Print").press("Return")
        window.toolkit_dialog("GtkPrintUnixDialog", "Print").close()

    def test_large_boards_say_what_is_known(self):
        window = self.window
        window.click("Heat Map")

        # On many cores the count would end before it could be paused.
        core = min(os.sched_getaffinity(0))
        for thread in os.listdir(f"/proc/{window.process.pid}/task"):
            with contextlib.suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread), {core})
        self.set_size("16")
        button = window.find_control("Pause Counting")
        place = window.locate(button)
        window.click(button)
        window.find("The heat map is waiting for the count, which is paused")
        self.assertEqual(window.locate(button), place)

        self.set_size("27")
        window.find_label("234907967154122528 Solutions")
        window.find("Source: OEIS A000170 and A002562")
        window.find("How Many Are There?")
        window.press("ctrl+f")
        self.assertIn("Sosic and Gu", window.find_label("Checked: no two queens").name)
        self.set_size("28")
        wait_for(lambda: not window.shows("Published Count"), "no published count")
        self.assertFalse(window.shows("This Solution"))


class Stones(WindowTest):
    def test_chinese_rules_in_chinese(self):
        window = self.open("(;SZ[9]RU[Chinese]KM[7.5]RE[B+1.5];B[];W[])", **locales.chinese(self))
        window.press("End")
        window.find_label("贴 7.5 目（3¾ 子）")
        window.find_label("黑胜 1.5 目（¾ 子）")


tap.main()
