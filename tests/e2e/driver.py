"""Drives the real window: finds widgets through AT-SPI, and clicks and types with xdotool."""

import contextlib
import itertools
import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

import pyatspi
from gi.repository import Atspi, Gio, GLib

CASES = Path(__file__).resolve().parent.parent / "cases"
PATIENCE = int(os.environ.get("LW_PATIENCE", 30))  # seconds; only a failing test waits this long


def board_path(name):
    return CASES / "boards" / f"{name}.ladders"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


def wait_for(probe, what):
    """Polls until probe() gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        began = time.monotonic()
        try:
            found = probe()
        except GLib.Error:  # a widget went away while it was being read
            found = None
        if found:
            return found
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        # A probe keeps the application's main thread from the work that is being waited for.
        time.sleep(min(max(time.monotonic() - began, 0.03), 0.3))


def role_of(node):
    return Atspi.role_get_name(node.getRole())


def walk(node, hidden_pages=None, closed=()):
    """Yields node and all below it, less hidden pages, the board's squares, and what is inside
    widgets with one of the roles in closed."""
    hidden_pages = set() if hidden_pages is None else hidden_pages
    role = role_of(node)
    if role == "page tab" and not node.getState().contains(pyatspi.STATE_SELECTED):
        hidden_pages.add(node.name)
    if role == "panel" and hidden_pages and node.name in hidden_pages:
        return
    yield node
    if role in ("label", "scroll bar", "table", *closed):
        return
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child, hidden_pages, closed)


def matches(pattern, text):
    """A compiled pattern is searched for. A string must be the whole text."""
    if isinstance(pattern, re.Pattern):
        return pattern.search(text)
    return text == pattern


class App:
    """One running copy of the application, under fatal warnings. Searches cover its top window."""

    def __init__(self, profile, *arguments, animated=True, **variables):
        self.profile = Path(profile)
        self.scope = None
        environment = {
            **os.environ,
            "G_DEBUG": "fatal-warnings",
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(self.profile / "config"),
            "XDG_STATE_HOME": str(self.profile / "state"),
            **variables,
        }
        # A blinking cursor fades, which takes a stream of frames that are painted in software.
        settings = self.profile / "config" / "gtk-4.0" / "settings.ini"
        if not settings.exists():
            settings.parent.mkdir(parents=True, exist_ok=True)
            settings.write_text("[Settings]\ngtk-cursor-blink=false\n"
                                f"gtk-enable-animations={str(animated).lower()}\n")
        command = [os.environ["LADDERWORKS"], *map(str, arguments)]
        self.process = subprocess.Popen(command, env=environment, cwd=self.profile)
        self.root = wait_for(self._find_root, "the application")
        wait_for(self.windows, "its first window")

    def _find_root(self):
        self._assert_alive()
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                # Only what never changes is cached.
                application.set_cache_mask(Atspi.Cache.ROLE | Atspi.Cache.INTERFACES)
                return application
        return None

    def _assert_alive(self):
        assert self.process.poll() is None, f"the application ended with {self.process.returncode}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0

    # Windows

    def _x_windows(self):
        """Titles by X id, from the bottom of the stack to its top."""
        ids = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return {id: xdotool("getwindowname", id).rstrip("\n") for id in ids}

    def windows(self):
        """The windows that are on screen as (accessible, X id), the top one last."""
        self._assert_alive()
        unmatched = [window for window in self.root if window is not None]
        pairs = []
        for id, title in self._x_windows().items():
            window = next((window for window in unmatched if window.name == title), None)
            if window is not None:
                unmatched.remove(window)
                pairs.append((window, id))
        return pairs

    def top(self):
        return wait_for(self.windows, "a window")[-1]

    def titles(self):
        return [window.name for window, _ in self.windows()]

    def wait_for_window(self, title):
        """Waits until the top window has this title."""
        wait_for(lambda: any(matches(title, top) for top in self.titles()[-1:]), f"window {title}")

    def resize(self, width, height):
        xdotool("windowsize", self.top()[1], width, height)

    def size(self):
        geometry = xdotool("getwindowgeometry", self.top()[1])
        return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))

    def wait_for_page(self, index):
        def is_selected():
            tabs = (node for node in walk(self.top()[0]) if role_of(node) == "page tab")
            tab = next(itertools.islice(tabs, index, None))
            return tab.getState().contains(pyatspi.STATE_SELECTED)

        wait_for(is_selected, f"page {index}")

    # Finding

    @contextlib.contextmanager
    def within(self, node):
        """Searches by name only below node meanwhile, which is far quicker."""
        outer, self.scope = self.scope, node
        yield
        self.scope = outer

    def look(self, name, role=None):
        """Returns the first widget of this name that is there now, or None."""
        self._assert_alive()
        for node in walk(self.top()[0] if self.scope is None else self.scope):
            found_role = role_of(node)
            wanted = found_role == role if role else found_role not in ("panel", "filler")
            if wanted and matches(name, node.name):
                return node
        return None

    def find(self, name, role=None):
        try:
            return wait_for(lambda: self.look(name, role), f"{role or 'widget'} {name}")
        except AssertionError:
            if self.process.poll() is None:
                print("The window says:", [node.name for node in walk(self.top()[0])
                                           if role_of(node) == "label"])
            raise

    def see(self, pattern):
        """Waits for a label that holds this regular expression, and returns the match."""
        regex = re.compile(pattern)
        return wait_for(lambda: regex.search(self.find(regex, "label").name), pattern)

    def wait_until_gone(self, pattern):
        wait_for(lambda: not self.look(re.compile(pattern)), f"{pattern} to go")

    def square(self, number, suffix=r"\b"):
        """Waits for a square whose name goes on with the regular expression suffix."""
        name = re.compile(rf"^\w+ {number}{suffix}")

        def probe():
            board = next((node for node in walk(self.top()[0]) if role_of(node) == "table"), None)
            # The start pad may come before square 1.
            cells = (board.getChildAtIndex(index) for index in (number - 1, number) if board)
            return next((cell for cell in cells if cell and name.search(cell.name)), None)

        return wait_for(probe, f"square {name}")

    def text_of(self, name):
        text = self.find(name, "text").queryText()
        return text.getText(0, text.characterCount)

    def is_enabled(self, name, role="push button"):
        return self.find(name, role).getState().contains(pyatspi.STATE_SENSITIVE)

    # Acting

    def _focus(self):
        id = self.top()[1]
        xdotool("windowfocus", "--sync", id)
        return id

    def middle_of(self, node):
        """Returns the middle of a widget in its window, once it has come to rest."""
        seen = []

        def settled():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            seen.append((box.x, box.y, box.width, box.height))
            return box.width > 0 and seen[-2:] == [seen[-1]] * 2

        wait_for(settled, f"{node.name} to be laid out")
        x, y, width, height = seen[-1]
        return x + width // 2, y + height // 2

    def point_at(self, node):
        x, y = self.middle_of(node)
        xdotool("mousemove", "--window", self._focus(), x, y)

    def click_here(self):
        """Holds the button until the application has had the press. After a frame GTK asks for the
        state of the pointer, and drops a click whose button has come up by then."""
        xdotool("mousedown", 1)
        for _ in range(3):
            self.root.get_child_count()
        xdotool("mouseup", 1)

    def click(self, node):
        self.point_at(node)
        self.click_here()

    def click_squares(self, *numbers):
        for number in numbers:
            self.click(self.square(number))

    def drag(self, start, end, release=True):
        self.point_at(self.square(start))
        xdotool("mousedown", 1)
        self.point_at(self.square(end))
        if release:
            xdotool("mouseup", 1)

    def drop(self, *items, at=None, kind=None, hovering=lambda: None):
        """Drags paths, or one string, from another program onto the top window: to its middle, or
        the point at. kind is as for drag_source.py. hovering() is called before letting go."""
        target = self.top()[1]
        x, y = at or (side // 2 for side in self.size())
        kind = kind or ("text" if isinstance(items[0], str) else "files")
        command = [sys.executable, Path(__file__).with_name("drag_source.py"), kind, *items]
        with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0,
                              env={**os.environ, "GTK_A11Y": "none"}) as source:
            def has_said():
                return select.select([source.stdout], [], [], 0.2)[0] and source.stdout.readline()

            def drag_and_drop():
                xdotool("mousemove", "--window", window, 10, 10, "mousedown", 1)
                for offset in 20, 40, 60:
                    xdotool("sleep", 0.05, "mousemove", "--window", window, offset, offset)
                begun = has_said()
                # The target must have answered a motion before the button comes up.
                for offset in range(10 if begun else 0):
                    xdotool("mousemove", "--window", target, x + offset - 9, y, "sleep", 0.1)
                if begun:
                    hovering()
                xdotool("mouseup", 1)
                return begun

            try:
                window = wait_for(
                    lambda: xdotool("search", "--onlyvisible", "--name", "^Drag source$").strip(),
                    "the window to drag from")
                wait_for(drag_and_drop, "a drag")
                wait_for(has_said, "the drag to end")
            finally:
                source.kill()

    def press(self, name, role="push button"):
        """Activates a button through AT-SPI, which also reaches those that are scrolled away.

        The click follows a moment later, and until then the button swallows keys: wait for its
        effect before typing."""
        def find_enabled():
            button = self.look(name, role)
            usable = button is not None and button.getState().contains(pyatspi.STATE_SENSITIVE)
            return [button] if usable else None

        wait_for(find_enabled, f"{name} to be enabled")[0].queryAction().doAction(0)

    def expand(self, name):
        actions = self.find(name, "push button").queryAction()
        actions.doAction([actions.getName(i) for i in range(actions.nActions)].index("activate"))

    def activate(self, action, *parameter):
        """Activates an action of the first window, as its menu item does."""
        values = [GLib.Variant("i" if isinstance(p, int) else "s", p) for p in parameter]
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "org.ladderworks.Ladderworks", "/org/ladderworks/Ladderworks/window/1",
            "org.gtk.Actions", "Activate", GLib.Variant("(sava{sv})", (action, values, {})),
            None, Gio.DBusCallFlags.NONE, -1)

    def key(self, *keys):
        self._focus()
        xdotool("key", *keys)

    def type(self, text):
        """Types text, in which a new line is Enter."""
        self._focus()
        xdotool("type", "--delay", 4, "--", text.replace("\n", "\r"))

    def fill(self, name, text):
        self.find(name, "text").queryEditableText().setTextContents(str(text))

    def set_value(self, name, value, role="spin button"):
        self.find(name, role).queryValue().currentValue = value

    def choose(self, name, index):
        """Picks an item of a drop-down list."""
        combo = self.find(name, "combo box")

        def is_open():
            return any(role_of(node) == "list" for node in walk(combo))

        self._focus()
        combo[0].queryAction().doAction(0)
        wait_for(is_open, f"the list of {name}")
        xdotool("key", "Home", *["Down"] * index, "Return")
        wait_for(lambda: not is_open(), f"the list of {name} to close")

    def choose_file(self, path):
        """Answers the file chooser that is opening."""
        self.wait_for_window(re.compile("^(Open|Save)"))
        chooser, _ = self.top()
        self.key("ctrl+l")

        def controls(role):
            nodes = walk(chooser, closed=("list", "scroll pane", "push button"))
            return (node for node in nodes if role_of(node) == role)

        def focused_entry():
            entries = controls("text")
            return next((e for e in entries if e.getState().contains(pyatspi.STATE_FOCUSED)), None)

        wait_for(focused_entry, "the name entry").queryEditableText().setTextContents(str(path))
        button = next(node for node in controls("push button")
                      if re.match("_?(Open|Save)", node.name)).queryAction()

        # GTK takes a moment to look at the name, and loses an Enter that comes before that.
        def accept():
            if all(window != chooser for window, _ in self.windows()):
                return True
            button.doAction(0)
            time.sleep(0.3)
            return False

        wait_for(accept, "the chooser to go")

    def replace_file(self, path):
        """Answers the save chooser that is opening with a file that exists, and confirms that."""
        self.wait_for_window(re.compile("^Save"))
        chooser, _ = self.top()
        entry = wait_for(lambda: next((n for n in walk(chooser) if role_of(n) == "text"), None),
                         "the name entry")
        entry.queryEditableText().setTextContents(str(path))
        save = self.find(re.compile("^_?Save"), "push button")
        polls = itertools.count()

        # GTK loses a click that comes too soon, and would ask twice after two that came close.
        def is_asking():
            if self.top()[0] != chooser:
                return True
            if next(polls) % 25 == 5:
                save.queryAction().doAction(0)
            return False

        wait_for(is_asking, "the question")
        self.press(re.compile("Replace"))
        wait_for(lambda: all(window != chooser for window, _ in self.windows()), "it to go")

    def retype(self, name, text, role="spin button"):
        """Clicks into a field, and types over what it holds."""
        box = self.find(name, role)
        self.point_at(box)
        width = box.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width
        xdotool("mousemove_relative", "--", 14 - width // 2, 0)
        self.click_here()
        self.key("ctrl+a")
        self.type(text)

    def typed_in(self, name, role="spin button"):
        text = self.find(name, role).queryText()
        return text.getText(0, text.characterCount)

    def is_in_sight(self, node):
        """Whether all the height of a widget lies within the top window."""
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return box.height > 0 and box.y >= 0 and box.y + box.height <= self.size()[1]

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", str(path)], check=True)


def set_clipboard(contents, mime_type="UTF8_STRING"):
    subprocess.run(["xclip", "-selection", "clipboard", "-t", mime_type], check=True,
                   input=contents.encode() if isinstance(contents, str) else contents,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def get_clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                          text=True).stdout
