"""Uses the real window as a person does: finds things through the accessibility tree, works the X
pointer and keyboard, and looks at the screen. It runs inside tests/headless."""

import itertools
import os
import re
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 30

# GTK's file chooser leaks in several places.
WITH_CHOOSER = {"LSAN_OPTIONS": "detect_leaks=0"}


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def is_mapped(window_id):
    command = ["xdotool", "search", "--onlyvisible", "--name", ".*"]
    found = subprocess.run(command, capture_output=True, text=True)
    # The search fails if a window goes away meanwhile, and then the next look decides.
    return found.stderr != "" or window_id in found.stdout.split()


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


def has_focus(node):
    return fresh(node).getState().contains(pyatspi.STATE_FOCUSED)


def is_control(node):
    return node.getRoleName().endswith(("button", "slider", "box", "table", "tab", "switch"))


def is_text_field(node):
    return node.getRole() in (pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY)


def has_title(frame, title):
    """On older GTK an announcement takes the place of the name."""
    return title in (fresh(frame).name, frame.description)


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
                    return next((w for w in children(application) if has_title(w, title)), None)

        self.process = process
        self.frame = wait_for(lambda: (frame := find_frame()) is not None and [frame], title)[0]
        self.scope = self.frame
        pattern = re.sub(r"[^ -'0-9A-Za-z]", ".+", title)
        search = ["search", "--sync", "--all", "--onlyvisible", "--pid", process.pid]
        self.id = xdotool(*search, "--name", f"^{pattern}$").split()[0]
        self.focus()

        # Accessible coordinates begin inside the window's border; newer GTK subtracts it twice.
        outer_width = int(xdotool("getwindowgeometry", self.id).split()[-1].split("x")[0])
        box = extents(self.frame)
        self.border = (outer_width - box.width) // 2 - 2 * box.x

    def focus(self):
        xdotool("windowfocus", "--sync", self.id)

    def close(self):
        self.press("Escape")
        wait_for(lambda: not is_mapped(self.id), "the dialog to close")

    def resize(self, width, height):
        xdotool("windowsize", self.id, width, height)
        wait_for(lambda: extents(self.frame).width <= width, f"a width of {width}")

    def find(self, name, role=None):
        def look():
            nodes = (n for n in walk(self.scope) if n.name == name and role in (None, n.getRole()))
            return list(itertools.islice(nodes, 1))

        return wait_for(look, f"“{name}”")[0]

    def show_queens(self, keys=""):
        """From then on find() leaves out the other page, which makes it twice as quick."""
        around_go = [self.find("Go board")]
        while around_go[-1] != self.frame:
            around_go.append(around_go[-1].parent)
        self.press(f"alt+2 {keys}")
        self.scope = self.find("Chessboard")
        while self.scope.parent not in around_go:
            self.scope = self.scope.parent

    def find_control(self, name):
        nodes = (node for node in walk(self.frame) if node.name == name)
        return next(node for node in nodes if is_control(node))

    def expect_focus(self, node):
        wait_for(lambda: has_focus(node), f"focus on {node}")

    def expect_focus_on(self, role):
        def look():
            return any(node.getRole() == role and has_focus(node) for node in walk(self.frame))

        wait_for(look, f"focus on a {role}")

    def go_board(self, columns=19, rows=19, name="Go board"):
        letters = [*"ABCDEFGHJKLMNOPQRSTUVWXYZ", "AA", "AB"]
        return Board(self, self.find(name, pyatspi.ROLE_TABLE), letters[:columns], rows)

    def chessboard(self, size=8):
        return Board(self, self.find("Chessboard", pyatspi.ROLE_TABLE), "abcdefghijkl"[:size], size)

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

    def type(self, text):
        xdotool("type", "--", text.replace("\n", "\r"))

    def dialog(self, title):
        return Window(self.process, title)

    def answer(self, heading, key):
        """Newer libadwaita shows a question inside the window, and older beside it."""
        application = self.frame.parent

        def look():
            for frame in children(application):
                if any(node.name == heading for node in walk(frame)):
                    return [frame]

        beside = wait_for(look, f"“{heading}”")[0] != self.frame
        if beside:
            search = ["search", "--sync", "--all", "--onlyvisible", "--pid", self.process.pid]
            question = xdotool(*search, "--name", ".*").split()[-1]
            xdotool("windowfocus", "--sync", question)
        self.press(key)

        # An accessibility call that meets a closing window can leak in the toolkit, so ask X.
        def is_shown():
            return is_mapped(question) if beside else look()

        wait_for(lambda: self.process.poll() is not None or not is_shown(), "the question to go")

    def choose_file(self, title, path):
        chooser = self.dialog(title)
        chooser.press("ctrl+l ctrl+a")
        chooser.type(str(path))

        def is_closed():
            chooser.press("Return")
            time.sleep(0.3)
            return chooser.frame not in children(self.frame.parent)

        wait_for(is_closed, "the file chooser to close")
        self.focus()

    def type_into(self, name, text):
        self.click(self.find(name, pyatspi.ROLE_SPIN_BUTTON), x=0.15)
        self.press("ctrl+a")
        self.type(text)

    def pixel(self, x, y):
        """Red, green and blue. With no window manager, the window is at the screen's corner."""
        with Path(os.environ["QS_SCREEN_FILE"]).open("rb") as screen:
            header = struct.unpack(">20I", screen.read(80))
            header_size, stride, n_colors = header[0], header[12], header[19]
            screen.seek(header_size + 12 * n_colors + y * stride + 4 * x)
            return tuple(reversed(screen.read(3)))


class Board:
    def __init__(self, window, grid, letters, rows):
        self.window = window
        self.grid = grid
        self.names = [f"{letter}{row}" for row in range(rows, 0, -1) for letter in letters]
        self.cells = {}
        wait_for(lambda: fresh(grid).childCount == len(self.names), f"{len(self.names)} cells")
        wait_for(lambda: self.holds(self.names[-1]), "the cells to be described")

    def cell(self, name):
        if name not in self.cells:
            cell = self.cells[name] = self.grid[self.names.index(name)]
            assert (cell.name, cell.getRole()) == (name, pyatspi.ROLE_TABLE_CELL)
        return self.cells[name]

    def holds(self, name):
        return fresh(self.cell(name)).description

    def expect(self, names, content):
        for name in names.split():
            wait_for(lambda: self.holds(name) == content, f"{name} to be {content}")

    def expect_note(self, text):
        def look():
            return fresh(fresh(self.grid)[self.grid.childCount - 1]).name.startswith(text)

        wait_for(look, f"the note “{text}”")

    def expect_color(self, name, matches, x=0.65, y=0.65):
        place = self.window.locate(self.cell(name), x, y)
        wait_for(
            lambda: matches(*self.window.pixel(*place)),
            lambda: f"{name} to change from {self.window.pixel(*place)}",
        )

    def point_at(self, name):
        self.window.point_at(self.cell(name))

    def click(self, names):
        for name in names.split():
            self.window.click(self.cell(name))


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.keyfile = self.folder / "glib-2.0/settings/keyfile"

        # GTK leaks a date whenever it looks for recent files that are too old.
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-recent-files-max-age=-1\n")

    def preset(self, **settings):
        """The program starts with these, and keeps its changes from one start to the next."""
        texts = {k: str(v).lower() if isinstance(v, bool) else repr(v) for k, v in settings.items()}
        lines = [f"{key.replace('_', '-')}={text}" for key, text in texts.items()]
        self.keyfile.parent.mkdir(parents=True)
        self.keyfile.write_text("\n".join(["[io/github/queenstone/Queenstone]", *lines, ""]))

    def launch(self, *arguments, **environment):
        own = {"XDG_STATE_HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder)}
        own["GSETTINGS_BACKEND"] = "keyfile" if self.keyfile.exists() else "memory"
        own["G_DEBUG"] = "fatal-warnings"
        environment = {**os.environ, **own, **environment}
        process = subprocess.Popen([os.environ["QS_PROGRAM"], *arguments], env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.addCleanup(self.end, process)
        return process

    def start(self, *arguments, title="Queenstone", **environment):
        return Window(self.launch(*arguments, **environment), title)

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding)
        return self.folder / name

    def open(self, text, **environment):
        return self.start(self.write("game.sgf", text), title="game.sgf", **environment)

    def expect_file(self, path, part):
        def read():
            return path.read_bytes().replace(b"\n", b"") if path.exists() else b""

        wait_for(lambda: part.encode() in read(), lambda: f"{part} in {read()[:300]}")

    def end(self, process):
        """Warnings are fatal, so a clean exit shows that there were none."""
        if process.returncode is None:
            process.terminate()
            self.assertEqual(process.wait(PATIENCE_SECONDS), 0)

    def assert_tab_order(self, window, controls):
        """Presses Tab to reach each control in turn, and Shift+Tab to come back."""
        nodes = [window.find_control(c) if isinstance(c, str) else c for c in controls]
        for key, order in [("Tab", nodes), ("shift+Tab", nodes[-2::-1])]:
            for node in order:
                window.press(key)
                window.expect_focus(node)

    def assert_controls_are_named(self, window):
        """Where one has no name, older GTK gives the name of its type."""
        controls = [n for n in walk(window.frame) if is_control(n) or is_text_field(n)]
        unnamed = [n for n in controls if re.match("Gtk|Adw|Qs|$", n.name)]
        self.assertTrue(controls)
        self.assertEqual([f"{node} in {node.parent}" for node in unnamed], [])
