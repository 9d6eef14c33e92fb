"""Every control has a name, and every window fits a small screen in every language."""

import json
import os
import re

import pyatspi
import pytest

from driver import board_path, role_of, wait_for, walk

CONTROLS = {
    "check box", "combo box", "image", "list item", "page tab", "progress bar", "push button",
    "radio button", "slider", "spin button", "table cell", "text", "toggle button",
}

# What GTK falls back on: nothing, or the name of a type.
NO_NAME = re.compile(r"^$|^(Gtk|Adw|Lw)[A-Z]")

DIALOGS = [
    ("board",), ("rules",), ("add-snake",), ("add-special",), ("array",), ("new", "custom"),
    ("generate",), ("compare",), ("export",), ("help",), ("shortcuts",), ("about",),
]


def visit_everything(app):
    """Yields once for each page and each dialog, while it is on top."""
    app.square(96, ", ")
    for page in range(4):
        app.activate("page", page)
        app.wait_for_page(page)
        yield f"page {page}"
    app.activate("enter-numbers")
    app.find(re.compile("^(Head|Kopf|Cabeza)"), "text")
    yield "enter-numbers"
    for action in DIALOGS:
        app.activate(*action)
        wait_for(lambda: len(app.windows()) == 2, action[0])
        if action == ("generate",):
            app.key("Return")
            app.find(re.compile(r"^(1[45][.,]\d|35[.,]\d\d) .*: "), "push button")
        yield action[0]
        app.key("Escape")
        wait_for(lambda: len(app.windows()) == 1, f"{action[0]} to close")


def unnamed_controls(window):
    return [
        f"{role_of(node)} in {role_of(node.parent)} '{node.parent.name}'"
        for node in walk(window)
        if role_of(node) in CONTROLS and NO_NAME.search(node.name)
        and not is_part_of_a_control(node)
    ]


def is_part_of_a_control(node):
    """An icon on a button, or a cell in a row, is spoken for by what holds it."""
    return role_of(node) in ("image", "table cell") and role_of(node.parent) != "panel"


def test_every_control_has_a_name(launch):
    app = launch(board_path("garden"))
    app.wait_for_window("Garden")
    app.activate("page", 1)
    app.press("Skip to the End")
    app.activate("page", 2)
    app.press("Run")
    app.see("Average of 10,000 games")

    found = {place: unnamed_controls(app.top()[0]) for place in visit_everything(app)}
    assert {place: names for place, names in found.items() if names} == {}


def fits(app):
    """GTK never lays a window out smaller than its contents need, whatever size it is given."""
    box = app.top()[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return 0 < box.width <= 800 and 0 < box.height <= 600


@pytest.mark.parametrize("language, average", [("de", "Schnitt"), ("es", "Media")])
def test_translated_windows_fit_800_by_600(launch, tmp_path, language, average):
    path = tmp_path / "garden.ladders"
    board = json.loads(board_path("garden").read_text())
    path.write_text(json.dumps({**board, "target": {"kind": "mean", "value": 35.5}}))
    app = launch(path, LOCPATH=os.environ["GERMAN_LOCPATH"], LC_ALL="de_DE.UTF-8",
                 LANGUAGE=language)
    app.see(f"{average}.* 40,0 ")

    for place in visit_everything(app):
        if not fits(app):
            app.resize(800, 600)
        wait_for(lambda: fits(app), f"{place} to fit")

    app.key("ctrl+s")
    wait_for(lambda: path.read_text().count("\n") > 20, "the saved file")
    assert "35.5" in path.read_text()
