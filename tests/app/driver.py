"""Uses the real window as a person does: finds things through the accessibility tree, works the X
pointer and keyboard, and looks at the screen. It runs inside tests/headless.

No step depends on how fast the machine is. After each key and each move of the pointer, the driver
waits until the program has handled it and drawn the result. What the program does later, in a
thread or on a timer, a test must wait for by its effect, before it clicks on anything that this
moves."""

import functools
import os
import re
import struct
import subprocess
import tempfile
import time
import unittest
from collections import namedtuple
from pathlib import Path

import pyatspi
from gi.repository import Atspi, Gio, GLib

PATIENCE_SECONDS = int(os.environ.get("QS_PATIENCE_SECONDS", 120))

# By default AT-SPI gives up on an answer in under a second, and then makes one up. It caches
# nothing, as long as its own main loop does not run.
Atspi.set_timeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)

# GTK's file chooser leaks in several places.
WITH_CHOOSER = {"LSAN_OPTIONS": "detect_leaks=0"}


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


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def has_focus(node):
    return node.getState().contains(pyatspi.STATE_FOCUSED)


def is_enabled(node):
    return node.getState().contains(pyatspi.STATE_SENSITIVE)


def is_control(node):
    return node.getRoleName().endswith(("button", "slider", "box", "table", "tab", "switch"))


def is_menu_item(node):
    return node.getRoleName().endswith("menu item")


def is_text_field(node):
    return node.getRole() in (pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY)


def has_title(frame, title):
    """On older GTK an announcement takes the place of the name."""
    return title in (frame.name, frame.description)


def children(node):
    """Iterating over the node itself would ask again for their number before each."""
    found = map(node.getChildAtIndex, range(node.childCount))
    return [child for child in found if child is not None]


@functools.cache
def is_leaf(node):
    """Asking for children takes time. The cells of the boards and of the gallery are left out."""
    return node.getRole() in (pyatspi.ROLE_IMAGE, pyatspi.ROLE_LABEL, pyatspi.ROLE_TABLE)


def walk(node):
    yield node
    if not is_leaf(node):
        for child in children(node):
            yield from walk(child)


Toplevel = namedtuple("Toplevel", "id title type is_active")


class Program(subprocess.Popen):
    """Queenstone, with the module of probe/probe.c in it."""

    def __init__(self, arguments, environment):
        environment = {**environment, "GIO_EXTRA_MODULES": os.environ["QS_PROBE_DIR"]}
        super().__init__([os.environ["QS_PROGRAM"], *arguments], env=environment)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.past_notes = []  # Those that have gone since the last input.

    def call_probe(self):
        reply = self.bus.call_sync(
            bus_name="io.github.queenstone.Queenstone",
            object_path="/io/github/queenstone/Probe",
            interface_name="io.github.queenstone.Probe",
            method_name="Settle",
            parameters=None,
            reply_type=None,
            flags=Gio.DBusCallFlags.NO_AUTO_START,
            timeout_msec=PATIENCE_SECONDS * 1000,
            cancellable=None,
        )
        toplevels, past_notes = reply.unpack()
        self.past_notes += past_notes
        return [Toplevel(*fields) for fields in toplevels]

    def settle(self):
        """Waits until the program has caught up, or has ended, and returns its windows."""
        toplevels = []

        def has_settled():
            if self.poll() is None:
                toplevels.extend(self.call_probe())  # It fails while the program starts or ends.
            return True

        wait_for(has_settled, "the program to settle")
        return toplevels

    def send(self, *words):
        """Gives input through xdotool, and waits until it has been handled."""
        self.past_notes.clear()
        xdotool(*words)
        self.settle()

    def find_toplevel(self, matches, what):
        """The newest, if several match."""

        def look():
            toplevels = self.settle()
            assert self.returncode is None, f"the program ended with {self.returncode}"
            return [toplevel for toplevel in toplevels if matches(toplevel)]

        return wait_for(look, what)[-1]

    def is_showing(self, window_id):
        return any(toplevel.id == window_id for toplevel in self.settle())

    def focus(self, window_id):
        """There is no window manager to do it."""
        self.settle()  # The program may be about to give the focus to another window.
        self.send("windowraise", window_id, "windowfocus", window_id)
        self.find_toplevel(lambda each: each.id == window_id and each.is_active, "the focus")

    def frames(self):
        for application in children(pyatspi.Registry.getDesktop(0)):
            try:
                if application.get_process_id() == self.pid:
                    return children(application)
            except GLib.Error:
                pass  # The registry still lists a program that has ended.
        return []


class Window:
    def __init__(self, process, title):
        def find_frames():
            return [frame for frame in process.frames() if has_title(frame, title)]

        self.process = process
        self.id = process.find_toplevel(lambda each: each.title == title, f"“{title}”").id
        self.frame = wait_for(find_frames, f"“{title}” to be accessible")[-1]
        self.scope = self.frame
        self.focus()

        # Accessible coordinates begin inside the window's border, which newer GTK counts to it.
        outer_width = int(xdotool("getwindowgeometry", self.id).split()[-1].split("x")[0])
        box = extents(self.frame)
        self.border = (outer_width - box.width) // 2 - box.x

    def focus(self):
        self.process.focus(self.id)

    def expect_closed(self):
        wait_for(lambda: not self.process.is_showing(self.id), "the window to close")

    def expect_saved(self):
        """The file is in place a moment before the window takes another save."""

        def is_unmarked(toplevel):
            return toplevel.id == self.id and not toplevel.title.startswith("•")

        self.process.find_toplevel(is_unmarked, "the save to end")

    def close(self):
        self.press("Escape")
        self.expect_closed()

    def resize(self, width, height):
        self.process.send("windowsize", self.id, width, height)
        wait_for(lambda: extents(self.frame).width <= width, f"a width of {width}")

    def find_where(self, matches, what, scope=None):
        def look():
            for node in walk(self.scope if scope is None else scope):
                if matches(node):
                    return [node]  # A node without children counts as false.

        return wait_for(look, what)[0]

    def find(self, name, role=None):
        def matches(node):
            return node.name == name and role in (None, node.getRole())

        return self.find_where(matches, f"“{name}”")

    def find_words(self, part):
        return self.find_where(lambda node: part in node.name, f"“{part}”", self.frame)

    def find_label(self, part):
        """Unlike find_words(), it takes no announcement for the label."""

        def matches(node):
            return part in node.name and node.getRole() == pyatspi.ROLE_LABEL

        return self.find_where(matches, f"the label “{part}”")

    def shows(self, name):
        """Whether it is there now. To wait for it, use find()."""
        return name in wait_for(lambda: [node.name for node in walk(self.scope)], "the names")

    def show_queens(self, keys=""):
        """From then on find() looks only at that page, and not at the header bar."""
        around_go = [self.find("Go board")]
        while around_go[-1] != self.frame:
            around_go.append(around_go[-1].parent)
        self.press(f"alt+2 {keys}")
        self.scope = self.find("Chessboard")
        while self.scope.parent not in around_go:
            self.scope = self.scope.parent

    def find_control(self, name):
        def matches(node):
            return node.name == name and is_control(node)

        return self.find_where(matches, f"the control “{name}”", self.frame)

    def expect_toast(self, text):
        def look():
            self.process.settle()
            return text in self.process.past_notes or any(n.name == text for n in walk(self.frame))

        wait_for(look, f"the toast “{text}”")

    def expect_focus(self, node):
        wait_for(lambda: has_focus(node), f"focus on {node}")

    def expect_focus_on(self, role):
        def look():
            return any(node.getRole() == role and has_focus(node) for node in walk(self.frame))

        wait_for(look, f"focus on a {role}")

    def tab_to(self, control):
        def has_arrived():
            self.press("Tab")
            return any(has_focus(node) for node in walk(control))

        wait_for(has_arrived, f"Tab to reach {control}")

    def go_board(self, columns=19, rows=19, name="Go board"):
        letters = [*"ABCDEFGHJKLMNOPQRSTUVWXYZ", "AA", "AB"]
        return Board(self, self.find(name, pyatspi.ROLE_TABLE), letters[:columns], rows)

    def chessboard(self, size=8, name="Chessboard"):
        return Board(self, self.find(name, pyatspi.ROLE_TABLE), "abcdefghijkl"[:size], size)

    def locate(self, node, x=0.5, y=0.5):
        def is_laid_out():
            self.process.settle()
            return extents(node).width > 0

        wait_for(is_laid_out, "a place on the screen")
        box = extents(node)
        return self.border + box.x + int(box.width * x), self.border + box.y + int(box.height * y)

    def point_at(self, node, x=0.5, y=0.5):
        self.process.send("mousemove", "--window", self.id, *self.locate(node, x, y))

    def click(self, target, x=0.5, y=0.5):
        self.point_at(self.find(target) if isinstance(target, str) else target, x, y)
        self.process.send("click", "--delay", 0, 1)

    def press(self, keys):
        """A key may change which widget or window gets the next, so they go one at a time."""
        for key in keys.split():
            self.process.send("key", "--delay", 0, key)

    def type(self, text):
        self.process.send("type", "--delay", 0, "--", text.replace("\n", "\r"))

    def dialog(self, title):
        return Window(self.process, title)

    def is_asking(self, heading):
        self.process.settle()
        return any(node.name == heading for frame in self.process.frames() for node in walk(frame))

    def expect_question(self, heading):
        wait_for(lambda: self.is_asking(heading), f"“{heading}”")

    def focus_question(self, heading):
        """Newer libadwaita shows a question, or About, inside the window, and older beside it.
        Returns those beside it."""
        self.expect_question(heading)
        types = ("AdwMessageDialog", "AdwAboutWindow")
        beside = [each.id for each in self.process.settle() if each.type in types]
        self.process.focus(beside[-1] if beside else self.id)
        return beside

    def answer(self, heading, keys):
        beside = self.focus_question(heading)
        self.press(keys)

        def is_gone():
            # An accessibility call that meets a closing window can leak in the toolkit.
            if beside:
                return not self.process.is_showing(beside[-1])
            return not self.process.is_showing(self.id) or not self.is_asking(heading)

        wait_for(is_gone, "the question to go")
        self.process.settle()

    def toolkit_dialog(self, type_name, title):
        """One of GTK's own, which may follow a dialog of ours that has the same title."""
        self.process.find_toplevel(lambda each: each.type == type_name, type_name)
        return self.dialog(title)

    def file_chooser(self, title):
        return self.toolkit_dialog("GtkFileChooserDialog", title)

    def choose_file(self, title, path):
        chooser = self.file_chooser(title)
        chooser.press("ctrl+l")
        entry = chooser.find_where(lambda n: is_text_field(n) and has_focus(n), "the file's name")

        # All at once, as if pasted: the chooser completes what is typed, whenever it is ready to.
        entry.queryEditableText().setTextContents(str(path))
        self.process.settle()

        # Return does nothing until the chooser has looked the name up.
        def is_ready(node):
            is_button = node.getRole() == pyatspi.ROLE_PUSH_BUTTON
            return is_button and node.name.endswith(("Open", "Save")) and is_enabled(node)

        chooser.find_where(is_ready, "the chooser to accept the name")
        chooser.press("Return")
        chooser.expect_closed()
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
        wait_for(lambda: grid.childCount == len(self.names), f"{len(self.names)} cells")
        wait_for(lambda: self.holds(self.names[-1]), "the cells to be described")

    def cell(self, name):
        if name not in self.cells:
            cell = self.cells[name] = self.grid[self.names.index(name)]
            assert (cell.name, cell.getRole()) == (name, pyatspi.ROLE_TABLE_CELL)
        return self.cells[name]

    def holds(self, name):
        return self.cell(name).description

    def expect(self, names, content):
        for name in names.split():
            wait_for(lambda: self.holds(name) == content, f"{name} to be {content}")

    def expect_note(self, text):
        def look():
            self.window.process.settle()
            last_child = self.grid[self.grid.childCount - 1]
            notes = [*self.window.process.past_notes]
            if last_child is not None:
                notes.append(last_child.name)
            return any(note.startswith(text) for note in notes)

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
    # What slides into place cannot be clicked on reliably.
    has_animations = False

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.keyfile = self.folder / "glib-2.0/settings/keyfile"

        gtk_settings = [
            "[Settings]",
            f"gtk-enable-animations={str(self.has_animations).lower()}",
            "gtk-cursor-blink=false",
            # A busy machine can take long between a button's press and its release.
            f"gtk-long-press-time={PATIENCE_SECONDS * 1000}",
            # GTK leaks a date whenever it looks for recent files that are too old.
            "gtk-recent-files-max-age=-1",
        ]
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "\n".join([*gtk_settings, ""]))

    def preset(self, **settings):
        """The program starts with these, and keeps its changes from one start to the next."""
        texts = {k: str(v).lower() if isinstance(v, bool) else repr(v) for k, v in settings.items()}
        lines = [f"{key.replace('_', '-')}={text}" for key, text in texts.items()]
        self.keyfile.parent.mkdir(parents=True)
        self.keyfile.write_text("\n".join(["[io/github/queenstone/Queenstone]", *lines, ""]))

    def launch(self, *arguments, **environment):
        own = {"XDG_STATE_HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder)}
        own["XDG_DATA_HOME"] = str(self.folder)
        own["GSETTINGS_BACKEND"] = "keyfile" if self.keyfile.exists() else "memory"
        own["G_DEBUG"] = "fatal-warnings"
        process = Program(arguments, {**os.environ, **own, **environment})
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
            process.settle()
            process.terminate()
            self.assertEqual(process.wait(PATIENCE_SECONDS), 0)

    def assert_tab_order(self, window, controls):
        """Presses Tab to reach each control in turn, and Shift+Tab to come back."""
        nodes = [window.find_control(c) if isinstance(c, str) else c for c in controls]
        for key, order in [("Tab", nodes), ("shift+Tab", nodes[-2::-1])]:
            for node in order:
                window.press(key)
                window.expect_focus(node)

    def assert_controls_are_named(self, window, frame=None):
        """Where one has no name, older GTK gives the name of its type."""

        def needs_name(node):
            return is_control(node) or is_text_field(node) or is_menu_item(node)

        def list_controls():
            nodes = filter(needs_name, walk(window.frame if frame is None else frame))
            return [(node.name, f"{node} in {node.parent}") for node in nodes]

        controls = wait_for(list_controls, "some controls")
        self.assertEqual([place for name, place in controls if re.match("Gtk|Adw|Qs|$", name)], [])
