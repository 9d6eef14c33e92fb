"""No field changes what was typed, and nothing opens out of sight."""

import re

import pytest

from driver import board_path, wait_for


@pytest.fixture
def app(launch):
    app = launch(board_path("thirty"))
    app.wait_for_window("Thirty")
    return app


def assert_refused(app, name, text, reason):
    app.retype(name, text)
    app.key("Return", "Tab")
    app.see(f"“{re.escape(text)}” is not {reason}")
    assert app.typed_in(name) == text


def open_row(app, title, last, role):
    """Opens an expander row, and waits until the last control in it can be seen."""
    app.click(app.find(title, "label"))
    wait_for(lambda: app.is_in_sight(app.find(last, role)), f"{last} to come into sight")


def test_export_keeps_a_bleed_as_it_was_typed(app):
    app.key("ctrl+e")
    app.wait_for_window("Export")
    open_row(app, "For a print shop", "Crop marks", "check box")
    for text in "26", "-1", "3mm":
        assert_refused(app, "Bleed in mm", text, "a number from 0 to 25")
        assert not app.is_enabled("Export…")

    app.retype("Bleed in mm", "3.175\t")
    wait_for(lambda: app.is_enabled("Export…"), "the refusal to go")
    app.key("Escape")
    app.wait_for_window("Thirty")
    app.key("ctrl+e")
    app.wait_for_window("Export")
    assert app.typed_in("Bleed in mm") == "3.175"


def test_a_field_that_is_hidden_holds_nothing_up(app):
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.choose("Format", 2)
    assert_refused(app, "Width in pixels", "1", "a whole number")
    app.choose("Format", 0)
    wait_for(lambda: app.is_enabled("Export…"), "the refusal to go")


def test_the_generator_refuses_a_count(app):
    app.key("ctrl+g")
    app.wait_for_window(re.compile("^Generate"))
    assert_refused(app, "Players", "2.5", "a whole number")
    app.retype("Players", "3")
    app.fill("Greatest spread", 0)
    app.see("must be above 0")


def test_players_on_play_and_in_compare(app):
    app.key("alt+2")
    assert_refused(app, "Players", "12", "a whole number from 1 to 8")
    assert app.titles() == ["Thirty"]
    app.retype("Players", "3\n")
    app.wait_for_window("Thirty (edited)")
    app.wait_until_gone("not a whole number")

    app.key("ctrl+k")
    app.wait_for_window("Compare Boards")
    assert_refused(app, "Seconds a throw", "0.05", "a number from 0.1 to 600")


def test_a_refused_seed_stays_refused_during_play(app):
    app.key("alt+2")
    app.expand("Seed")
    app.fill("Seed", "12x")
    app.see("“12x” is not")
    app.press("Throw")
    app.see("1 throw so far")
    app.see("“12x” is not")


def test_more_rules_open_into_sight(app):
    app.key("ctrl+r")
    app.wait_for_window("Rules")
    open_row(app, "More rules", re.compile("^Captur"), "check box")
