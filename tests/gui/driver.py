"""Uses the real window as a person does: finds things through the accessibility tree, works the X
pointer and keyboard, and looks at the screen. It runs inside tests/headless."""

import os
import struct
import subprocess
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 10


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def wait_for(look, what):
    """Returns the first true value that look() gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # A widget went away while it was being asked.
        time.sleep(0.02)
    raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")


def fresh(node):
    node.clear_cache()
    return node


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def is_cell(node):
    return node.getRole() == pyatspi.ROLE_TABLE_CELL


def children(node):
    return [child for child in fresh(node) if child is not None]


def walk(node):
    """Everything but the cells of the boards and of the gallery, which are many."""
    yield fresh(node)
    if node.getRole() != pyatspi.ROLE_TABLE:
        for child in children(node):
            yield from walk(child)


class Window:
    def __init__(self, process, title):
        def find_frame():
            for application in children(pyatspi.Registry.getDesktop(0)):
                if application.get_process_id() == process.pid:
                    return next((w for w in children(application) if fresh(w).name == title), None)

        self.process = process
        self.frame = wait_for(lambda: (frame := find_frame()) is not None and [frame], title)[0]
        search = ["search", "--sync", "--all", "--onlyvisible", "--pid", process.pid]
        self.id = xdotool(*search, "--name", f"^{title}$").split()[0]
        self.focus()

        # Accessible coordinates begin inside the window's border.
        outer_width = int(xdotool("getwindowgeometry", self.id).split()[-1].split("x")[0])
        self.border = (outer_width - extents(self.frame).width) // 2

    def focus(self):
        xdotool("windowfocus", "--sync", self.id)

    def resize(self, width, height):
        xdotool("windowsize", self.id, width, height)
        wait_for(lambda: extents(self.frame).width <= width, f"a width of {width}")

    def find(self, name, *roles):
        def look():
            nodes = walk(self.frame)
            return [n for n in nodes if n.name == name and (not roles or n.getRole() in roles)]

        return wait_for(look, f"“{name}”")[0]

    def expect_focus(self, name):
        def look():
            nodes = [*walk(self.frame)]
            for table in [node for node in nodes if node.getRole() == pyatspi.ROLE_TABLE]:
                nodes += children(table)
            focused = pyatspi.STATE_FOCUSED
            return [fresh(n).name for n in nodes if fresh(n).getState().contains(focused)]

        wait_for(lambda: name in look(), lambda: f"the focus to go from {look()} to “{name}”")

    def board(self, name, n_points):
        return Board(self, self.find(name, pyatspi.ROLE_TABLE), n_points)

    def locate(self, node, x=0.5, y=0.5):
        wait_for(lambda: extents(node).width, "a place on the screen")
        box = extents(node)
        return self.border + box.x + int(box.width * x), self.border + box.y + int(box.height * y)

    def point_at(self, node, x=0.5, y=0.5):
        xdotool("mousemove", "--window", self.id, *self.locate(node, x, y))

    def click(self, target, x=0.5, y=0.5):
        self.point_at(self.find(target) if isinstance(target, str) else target, x, y)
        xdotool("click", "--delay", 1, 1)

    def press(self, keys):
        xdotool("key", *keys.split())

    def type_into(self, name, text):
        self.click(self.find(name, pyatspi.ROLE_SPIN_BUTTON), x=0.15)
        self.press("ctrl+a")
        xdotool("type", "--", text)

    def pixel(self, x, y):
        """Red, green and blue. With no window manager, the window is at the screen's corner."""
        with Path(os.environ["QS_SCREEN_FILE"]).open("rb") as screen:
            header = struct.unpack(">20I", screen.read(80))
            header_size, stride, n_colors = header[0], header[12], header[19]
            screen.seek(header_size + 12 * n_colors + y * stride + 4 * x)
            return tuple(reversed(screen.read(3)))


class Board:
    def __init__(self, window, grid, n_points):
        def look():
            cells = {fresh(cell).name: cell for cell in children(grid) if is_cell(cell)}
            return len(cells) == n_points and cells

        self.window = window
        self.grid = grid
        self.cells = wait_for(look, f"{n_points} cells")

    def holds(self, name):
        return fresh(self.cells[name]).description

    def expect(self, names, content):
        for name in names.split():
            wait_for(lambda: self.holds(name) == content, f"{name} to be {content}")

    def expect_note(self, text):
        def look():
            return fresh(fresh(self.grid)[self.grid.childCount - 1]).name.startswith(text)

        wait_for(look, f"the note “{text}”")

    def expect_color(self, name, matches, x=0.65, y=0.65):
        place = self.window.locate(self.cells[name], x, y)
        wait_for(
            lambda: matches(*self.window.pixel(*place)),
            lambda: f"{name} to change from {self.window.pixel(*place)}",
        )

    def point_at(self, name):
        self.window.point_at(self.cells[name])

    def click(self, names):
        for name in names.split():
            self.window.click(self.cells[name])


class WindowTest(unittest.TestCase):
    def start(self, title="Queenstone", **environment):
        environment = {**os.environ, "G_DEBUG": "fatal-warnings", **environment}
        process = subprocess.Popen([os.environ["QS_PROGRAM"]], env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        window = Window(process, title)
        self.addCleanup(self.close, window)
        return window

    def close(self, window):
        """Warnings are fatal, so a clean exit shows that there were none."""
        window.focus()
        window.press("ctrl+w")
        self.assertEqual(window.process.wait(PATIENCE_SECONDS), 0)

    def assert_tab_order(self, window, names):
        """Presses Tab to reach each of the names in turn, and Shift+Tab to come back."""
        for key, order in [("Tab", names), ("shift+Tab", names[-2::-1])]:
            for name in order:
                window.press(key)
                window.expect_focus(name)

    def assert_controls_are_named(self, window):
        for node in walk(window.frame):
            if node.getRoleName().endswith(("button", "slider", "box", "table", "tab", "switch")):
                self.assertNotRegex(node.name, "^(Gtk|Adw|Qs|$)", node.getRoleName())
