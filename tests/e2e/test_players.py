"""A game of several players: its minutes, its feel, and a row for each game."""

import csv
import json
import re

from driver import board_path, get_clipboard, wait_for


def open_for_eight(launch, tmp_path):
    path = tmp_path / "eight.ladders"
    with open(board_path("classic"), encoding="utf-8") as classic:
        board = json.load(classic)
    path.write_text(json.dumps({**board, "players": 8, "rules": {"capture": True}}))
    return launch(path)


def test_several_players_lead_with_their_true_minutes(launch, tmp_path):
    app = open_for_eight(launch, tmp_path)
    # 151 throws at 10 seconds each. Without capture they would be 117.
    app.see(r"^About 25 minutes for 8.*8 in 10 games take \d+ to \d+")
    app.see(r"for one player.*Average 39\.2 throws.*Shortest 7")
    app.see("^Minutes$")
    app.press("What If")
    app.see("each square shows the minutes")

    app.key("ctrl+g")
    app.find("Average minutes", "text")
    app.key("Escape")
    app.wait_for_window("Classic")

    app.activate("page", 2)
    app.see(r"^The lead changes hands \d\.\d times")
    app.set_value("Seconds a throw", 2.5)
    app.see(r"^About 6 minutes for 8")
    app.see(r"At 2\.5 seconds a throw")
    assert " minutes" in app.find("How long games take").description

    app.activate("compare")
    app.see("How it feels for 8 players")


def test_each_game_is_saved_as_a_row(launch, tmp_path):
    app = open_for_eight(launch, tmp_path)
    app.activate("page", 2)
    app.fill("Games", "500")
    app.press("Run")
    app.see("Average of 500 games")
    app.see(r"^2\d\.\d minutes for 8 players")

    saved = tmp_path / "games.csv"
    app.click(app.find("Save Results", "push button"))
    app.find(re.compile("^A Row for Each Game"))
    app.key("Up", "Return")
    app.choose_file(saved)
    wait_for(saved.exists, "the list of games")
    rows = list(csv.DictReader(saved.read_text().splitlines()))
    assert [int(row["game"]) for row in rows] == list(range(1, 501))
    mean = sum(int(row["throws"]) for row in rows) / 500
    shown = app.see(r"^([\d.]+) throws a game")
    assert abs(float(shown[1]) - mean) < 0.051

    # The games stay good at another pace, and what is copied has the minutes that are shown.
    app.set_value("Seconds a throw", 2.5)
    app.see(r"^\d\.\d minutes for 8 players")
    app.press("Copy the Results as Text")
    wait_for(lambda: "500" in get_clipboard(), "the results")
    assert "At 10 seconds a throw" not in get_clipboard()
    assert get_clipboard().count("At 2.5 seconds a throw") == 2
