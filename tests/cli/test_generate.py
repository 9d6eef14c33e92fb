"""generate: targets, kept boards, and what it says when it cannot deliver."""

from pathlib import Path

import pytest

from program import ask, board_text, jumps_of, load, parse, refusal, run

OUT = "out.ladders"


def generate(*options, **keywords):
    # The time only catches hangs: a search ends as soon as it reaches its target.
    return ask("generate", "-o", OUT, "--seed", 1, "--seconds", 100, *options, **keywords)


def test_a_board_on_target_passes_check():
    result = generate("--mean", 35)
    assert (result["reached"], result["seed"], result["crossings"]) == (True, 1, 0)
    assert result["mean"] == pytest.approx(35, abs=0.05) and result["cut_short"] is False
    assert ask("analyse", OUT)["throws"]["mean"] == pytest.approx(result["mean"], rel=1e-12)
    assert ask("check", OUT)["valid"] and load(OUT)["brief"] == "standard"


def test_a_drawn_seed_repeats_the_board():
    words = ["generate", "--mean", 40, "--seconds", 100]
    seed = ask(*words, "-o", OUT)["seed"]
    again = run(*words, "-o", "-", "--seed", seed)
    assert again.stdout == Path(OUT).read_text()
    assert str(seed) in again.stderr
    assert str(seed) in run(*words, "-o", OUT, "--seed", seed).stdout


def test_counts_tolerance_and_rules():
    result = generate("--brief", "custom", "--snakes", 7, "--ladders", 6, "--finish", "bounce",
                      "--mean", 45, "--tolerance", "1e-3", "--no-tidy")
    saved = load(OUT)
    assert result["mean"] == pytest.approx(45, abs=1e-3)
    assert (len(saved["snakes"]), len(saved["ladders"])) == (7, 6)
    assert saved["rules"]["finish"] == "bounce" and ask("check", OUT)["valid"]


def test_cap_and_floor():
    result = generate("--mean", 35, "--max-sd", 18, "--min-shortest", 8)
    figures = ask("analyse", OUT)
    assert figures["throws"]["sd"] == pytest.approx(result["sd"]) and result["sd"] <= 18
    assert figures["shortest"] == result["shortest"] >= 8


def test_minutes_for_a_class():
    table = ["--players", 4, "--seconds-per-throw", 15]
    result = generate("--brief", "free", "--squares", 30, "--minutes", 8, "--tolerance", 0.2,
                      *table)
    saved = load(OUT)
    assert (saved["squares"], len(saved["snakes"]), len(saved["ladders"])) == (30, 3, 3)
    assert result["minutes_mean"] == pytest.approx(8, abs=0.2)
    assert ask("analyse", OUT, *table)["players"]["minutes_mean"] == pytest.approx(8, abs=0.2)


def test_character_is_kept_to_and_saved():
    words = ["--brief", "free", "--squares", 40, "--minutes", 4, "--players", 3, "--tolerance", 0.2,
             "--feel", "gentle", "--max-fall", 9, "--safe-from", 33]
    result = run("generate", "-o", OUT, "--seed", 1, "--seconds", 100, *words)
    saved = load(OUT)
    assert "How it feels for 3 players" in result.stdout
    assert saved["version"] == 2
    assert [saved["target"][key] for key in ("feel", "max_fall", "safe_from")] == ["gentle", 9, 33]
    assert all(s["from"] < 33 and s["from"] - s["to"] <= 9 for s in saved["snakes"])


@pytest.mark.parametrize("seed", [1, 2])
def test_minutes_under_capture_hold_in_a_long_simulation(seed):
    ask("generate", "-o", OUT, "--seed", seed, "--seconds", 100, "--brief", "free", "--squares", 40,
        "--capture", "--players", 2, "--minutes", 4)
    throws = ask("simulate", OUT, "--games", 500000, "--players", 2, "--seed", 99)["throws"]["mean"]
    assert throws * 10 / 60 == pytest.approx(4, rel=0.01)


@pytest.mark.parametrize("aim, expected", [("min", 1), ("max", 3)])
def test_min_and_max_count_as_reached(aim, expected):
    result = generate("--brief", "free", "--squares", 4, "--dice", "1,1", "--snakes", 0,
                      "--ladders", 1, "--no-tidy", "--mean", aim, "--seconds", 0.3)
    assert result["reached"] and result["mean"] == expected


def test_a_missed_target_saves_the_nearest_board():
    result = generate("--mean", 2, "--seconds", 0.5, "--no-tidy", status=3)
    assert result["reached"] is False and result["mean"] > 2
    assert ask("check", OUT)["valid"]


def test_a_file_without_locks_is_kept_whole():
    jumps = [(51, 31), (12, 33)]
    text = board_text(100, jumps, brief="standard", title="Half", rules={"finish": "pass"})
    generate("--keep", "-", "--mean", 33, text=text)
    saved = load(OUT)
    assert {"from": 51, "to": 31} in saved["snakes"] and {"from": 12, "to": 33} in saved["ladders"]
    assert (saved["title"], saved["rules"]["finish"]) == ("Half", "pass")
    assert ask("check", OUT)["valid"]


def test_a_file_with_locks_keeps_only_those():
    Path(OUT).write_text(board_text(100, [(51, 31, True), (12, 14)], brief="standard"))
    result = run("generate", "-o", OUT, "--keep", OUT, "--mean", 40, "--seconds", 100, "--json")
    assert parse(result.stdout)["reached"] and "Only the locked" in result.stderr
    assert {"from": 51, "to": 31, "locked": True} in load(OUT)["snakes"]
    assert (12, 14) not in jumps_of(load(OUT))


@pytest.mark.parametrize("options, cause", [
    (["--brief", "free", "--squares", 20, "--snakes", 6, "--ladders", 6],
     "need 24 squares for their ends, and the board has room for 20."),
    (["--brief", "free", "--squares", 20, "--snakes", 10, "--ladders", 0], "has room for 19."),
    (["--snakes", 11], "snakes must be 10 to meet the brief, not 11."),
    (["--brief", "custom", "--ladders", 4], "ladders must be 5–10 to meet the brief, not 4."),
    (["--feel", "wild"], "gentle"),
    (["--max-fall", 0], "--max-fall"),
    (["--max-fall", 5], "since the brief asks for snakes of length 10 or more."),
    (["--squares", 50], "asks for 100 squares, and the board has 50."),
])
def test_an_impossible_request_is_wrong_usage(options, cause):
    assert cause in refusal("generate", "-o", OUT, "--mean", 30, *options, status=2)
    assert not Path(OUT).exists()


def test_kept_jumps_that_break_the_brief_refuse_the_file():
    text = board_text(100, [(12, 14)], brief="standard")
    message = refusal("generate", "-o", OUT, "--mean", 30, "--keep", "-", text=text, status=1)
    assert "input: A ladder must go forward 10 to 30 squares. From 12 to 14 is 2." in message
    assert not Path(OUT).exists()


def test_a_missing_folder_is_found_before_the_search():
    message = refusal("generate", "-o", "absent/a.ladders", "--mean", "max", "--seconds", 1e4,
                      status=1)
    assert "absent" in message


def test_a_folder_as_the_output_is_found_before_the_search():
    Path("boards").mkdir()
    message = refusal("generate", "-o", "boards", "--mean", "max", "--seconds", 1e4, status=1)
    assert "It is a folder" in message
