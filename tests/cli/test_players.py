"""The game of several players: its minutes under capture, its feel, and a row for each game."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from program import CASES, ask, board, board_text, load, refusal, run

CLASSIC = board("classic")
FEEL = ["lead_changes", "early_leader_wins", "close_finish", "idle_throws", "worst_fall"]


def as_options(rules):
    for key, value in rules.items():
        if isinstance(value, bool):
            yield f"--{key}" if value else f"--no-{key}"
        else:
            yield from (f"--{key}", value)


@pytest.mark.parametrize("row", load(CASES / "players.json"),
                         ids=lambda row: f"{row['board']} {row['rules']}")
def test_reference_values(row):
    path = next(CASES.glob(f"*/{row['board']}.ladders"))
    words = [path, "--players", row["players"], *as_options(row["rules"])]
    players = ask("analyse", *words)["players"]
    found = {"throws": players["throws_mean"], "rounds": players["rounds_mean"],
             "first_seat_wins": players["win_chance"][0], **players["feel"]}

    assert len(found) == 8
    for key, value in found.items():
        assert value == pytest.approx(row[key][0], abs=5 * row[key][1]), key
    assert players["simulated"] is row["rules"]["capture"]
    assert (0 < players["error"] <= 0.005 * players["throws_mean"] if players["simulated"]
            else players["error"] == 0)


@pytest.mark.parametrize("rules", [["--capture"], ["--again", "highest"], []])
def test_the_figures_are_those_of_the_game_that_is_played(rules):
    words = [CLASSIC, "--players", 8, "--seconds-per-throw", 60, *rules]
    players = ask("analyse", *words)["players"]
    batch = ask("simulate", *words, "--games", 300000, "--seed", 2)
    lengths = sorted(Counter({int(n): count for n, count in batch["throws"]["histogram"].items()})
                     .elements())

    assert players["minutes_mean"] == pytest.approx(batch["minutes_mean"], rel=0.007)
    assert [players["minutes_p10"], players["minutes_p90"]] == pytest.approx(
        [lengths[30000], lengths[270000]], abs=2)


def test_capture_is_said_to_be_simulated_wherever_it_shows():
    options = ["--players", 4, "--capture"]
    for words in (["analyse", CLASSIC], ["compare", CLASSIC, board("garden")]):
        output = " ".join(run(*words, *options).stdout.split())
        assert re.search(r"about 14\.[45]", output) and "come from simulated games" in output
    assert ask("analyse", CLASSIC, *options) == ask("analyse", CLASSIC, *options)
    assert ask("analyse", CLASSIC, *options)["capture_left_out"] is True


def test_one_player_has_no_feel_and_nothing_to_capture():
    players = ask("analyse", CLASSIC, "--players", 1, "--capture")["players"]
    assert (players["feel"], players["simulated"], players["error"]) == (None, False, 0)
    assert players["throws_mean"] == pytest.approx(39.225122)


@pytest.mark.parametrize("capture", ["--capture", "--no-capture"])
def test_games_that_are_too_long_say_so(capture):
    words = ["analyse", board("slowest-known"), capture]
    result = run(*words, "--json")
    players = ask(*words)["players"]
    assert players["feel"] is None and players["too_long"] and "too long" in result.stderr
    assert (players["throws_mean"] is None) == (capture == "--capture")
    assert "too long" in " ".join(run(*words).stdout.split())


def test_games_that_never_end_among_several_are_given_up():
    text = board_text(3, rules={"dice": "1,1", "capture": True})
    assert ask("analyse", "-", text=text)["players"]["too_long"]


def test_minutes_lead_once_there_are_several_players():
    lines = run("analyse", CLASSIC, "--players", 4).stdout.splitlines()
    assert lines[3] == "About 13 minutes for 4; 8 in 10 games take 7 to 19."
    assert "About" not in run("analyse", CLASSIC).stdout


def test_the_feel_stands_beside_the_classic_boards():
    classic = ask("analyse", CLASSIC, "--players", 3)["players"]["feel"]
    rows = list(csv.reader(run("analyse", board("garden"), "--players", 3, "--csv").stdout
                           .splitlines()))
    first = rows.index(["This board", "Classic"]) + 1
    assert [float(row[1]) for row in rows[first:first + 5]] == [classic[key] for key in FEEL]
    assert re.fullmatch(r"The lead changes hands \d\.\d times", rows[first][0])
    assert f"; Classic: {classic['lead_changes']:.1f}" in run(
        "compare", board("garden"), board("thirty"), "--players", 3).stdout


def test_findings_about_the_end_of_a_game():
    def find(*words, **keywords):
        return {finding["code"]: finding["squares"]
                for finding in ask("analyse", *words, **keywords)["findings"]}

    toddlers = board_text(40, [(37, 20), (30, 5), (39, 35)])
    assert find("-", text=toddlers)["late-fall"] == [20, 37]
    assert find("-", text=board_text(20)) == {"long-wait": [15, 16, 17, 18, 19]}
    # The weighted mean of the idle throws at each of the last six distances: 82.05 / 21.
    assert "wastes 3.9 throws" in run("analyse", "-", text=board_text(20)).stdout
    assert find("-", "--finish", "pass", text=board_text(20)) == {}
    assert not {"late-fall", "long-wait"} & set(find(CLASSIC))


def test_a_generated_board_plays_its_minutes_under_capture():
    table = ["--players", 6, "--capture"]
    result = ask("generate", "-o", "a.ladders", "--minutes", 20, "--seed", 1, "--seconds", 100,
                 *table)
    assert result["reached"]
    assert result["minutes_mean"] == ask("analyse", "a.ladders", *table)["players"]["minutes_mean"]
    assert ask("simulate", "a.ladders", "--games", 10**6, "--seed", 9, *table)["minutes_mean"] == \
        pytest.approx(20, rel=0.01)


def test_each_game_has_a_row_and_changes_nothing():
    words = ["simulate", CLASSIC, "--games", 3000, "--seed", 4, "--players", 3, "--capture",
             "--max-throws", 150]
    batch = ask(*words, "--each-game", "games.csv")
    header, *rows = csv.reader(Path("games.csv").read_text().splitlines())

    assert batch == ask(*words) and header == ["game", "throws", "winner"]
    assert [int(row[0]) for row in rows] == list(range(1, 3001))
    assert Counter(row[1] for row in rows) == {"": 3000 - batch["finished"],
                                               **batch["throws"]["histogram"]}
    assert [sum(row[2] == seat for row in rows) for seat in "123"] == batch["wins"]


def test_each_game_is_refused_before_any_is_played():
    Path("mine.ladders").write_text(CLASSIC.read_text())
    words = ["simulate", "mine.ladders", "--each-game"]
    assert "up to 1000000" in refusal(*words, "a.csv", "--games", 10**6 + 1, status=2)
    assert "not overwritten" in refusal(*words, "mine.ladders", "--games", 10, status=1)


def test_seconds_a_throw_may_be_a_fraction(tmp_path):
    players = ask("analyse", CLASSIC, "--seconds-per-throw", 7.5)["players"]
    assert players["minutes_mean"] == pytest.approx(players["throws_mean"] / 8)

    for seconds, version in ((7.5, 2), (7, 1)):
        saved = tmp_path / f"{version}.ladders"
        run("generate", "-o", saved, "--minutes", 8, "--seconds-per-throw", seconds, "--seed", 1,
            "--seconds", 100)
        keys = json.loads(saved.read_text())
        assert (keys["version"], keys["seconds_per_throw"]) == (version, seconds)
        assert ask("analyse", saved)["players"]["minutes_mean"] == pytest.approx(8, abs=0.05)


@pytest.mark.parametrize("seconds", ["0", "0.05", "600.5", "7,5", "nan", "0x10"])
def test_seconds_past_their_limits_are_refused(seconds):
    assert "0.1 to 600" in run("analyse", CLASSIC, "--seconds-per-throw", seconds, status=2).stderr


def test_each_board_can_be_played_by_its_own_players():
    for players in (1, 3, 6):
        Path(f"{players}.ladders").write_text(board_text(players=players))
    words = ["compare", "3.ladders", "6.ladders", "1.ladders", "--players", "file"]
    three, six, one = ask(*words)["boards"]
    assert [found["players"]["count"] for found in (three, six, one)] == [3, 6, 1]
    assert six["players"] == ask("analyse", "3.ladders", "--players", 6)["players"]
    assert six["players"] == ask("analyse", "6.ladders", "--players", "file")["players"]
    assert re.search(r"Whole table\n +Players +3 +6 +1\n", run(*words).stdout)
