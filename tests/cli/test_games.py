"""shortest and play: moves, one at a time."""

import pytest

from program import ask, board, board_text, refusal, run


def rests(throws, *options, squares=30, jumps=()):
    """Returns where the piece rests after each throw."""
    game = ask("play", "-", "--throws", throws, *options, text=board_text(squares, jumps))
    return [move["to"] for move in game["moves"]]


def spell(moves):
    return ",".join("+".join(map(str, move.get("dice", [move["total"]]))) for move in moves)


@pytest.mark.parametrize("name", ["thirty", "down-a-snake"])
def test_shortest_is_three(name):
    assert ask("shortest", board(name))["throws"] == 3
    assert "3 throws" in run("shortest", board(name)).stdout


def test_no_route():
    assert ask("shortest", board("walled")) == {"throws": None, "route": []}


@pytest.mark.parametrize("rules", [
    [], ["--enter-on", "6"], ["--dice", "2d6", "--again", "doubles", "--third", "restart"],
])
def test_the_route_replays_to_a_win(rules):
    route = ask("shortest", board("classic"), *rules)["route"]
    game = ask("play", board("classic"), *rules, "--throws", spell(route))
    assert game["winner"] == 1
    assert game["moves"] == [{"player": 1, **step} for step in route]


def test_every_key_of_a_game():
    assert ask("play", board("thirty"), "--players", "2", "--throws", "2,1,6,4,2") == {
        "seed": None, "throws": 5, "winner": 1, "positions": [30, 6],
        "moves": [
            {"player": 1, "total": 2, "from": 1, "to": 22},
            {"player": 2, "total": 1, "from": 1, "to": 2},
            {"player": 1, "total": 6, "from": 22, "to": 28},
            {"player": 2, "total": 4, "from": 2, "to": 6},
            {"player": 1, "total": 2, "from": 28, "to": 30},
        ],
    }


def test_given_throws_stop_at_a_win_or_when_they_run_out():
    assert ask("play", board("thirty"), "--throws", "2,6,2,5,5")["throws"] == 3
    game = ask("play", board("walled"), "--throws", "1,1")
    assert (game["throws"], game["winner"]) == (2, None)


@pytest.mark.parametrize("options, throws, expected", [
    ([], "6,6,4", [6, 6, 10]),
    (["--finish", "bounce"], "6,6", [6, 8]),
    (["--finish", "pass"], "6,6", [6, 10]),
    (["--start", "1"], "2", [3]),
    (["--dice", "0,1,2"], "0,2", [0, 2]),
    (["--enter-on", "1,6"], "3,6,2", [0, 1, 3]),
    (["--dice", "1d2", "--again", "highest"], "2,2,2", [2, 4, 6]),
    (["--dice", "1d2", "--again", "highest", "--third", "forfeit"], "1,2,2,2", [1, 3, 5, 5]),
    (["--dice", "1d2", "--again", "highest", "--third", "cancel"], "1,2,2,2", [1, 3, 5, 1]),
    (["--dice", "1d2", "--again", "highest", "--third", "restart"], "1,2,2,2", [1, 3, 5, 0]),
    (["--dice", "2d6"], "3+4,2", [7, 9]),
])
def test_each_rule_is_an_option(options, throws, expected):
    assert rests(throws, *options, squares=10) == expected


@pytest.mark.parametrize("options, expected", [
    ([], 12), (["--chain"], 25), (["--chain", "--no-chain"], 12), (["--no-chain", "--chain"], 25),
])
def test_the_last_of_chain_and_no_chain_counts(options, expected):
    assert rests("2", *options, jumps=[(2, 12), (12, 25)]) == [expected]


def test_options_turn_off_rules_that_the_file_has():
    text = board_text(rules={"capture": True, "enter_on": [6]})
    words = ["play", "-", "--players", "2", "--throws", "3,3"]
    assert ask(*words, text=text)["positions"] == [0, 0]
    assert ask(*words, "--enter-on", "", "--no-capture", text=text)["positions"] == [3, 3]
    assert ask(*words, "--enter-on", "", "--start", "1", text=text)["positions"] == [1, 4]


def test_a_capture_is_recorded():
    game = ask("play", "-", "--players", "2", "--capture", "--throws", "3,3", text=board_text())
    assert game["positions"] == [0, 3]
    assert [move["captured"] for move in game["moves"]] == [[], [1]]


@pytest.mark.parametrize("options", [
    ["--throws", "7"], ["--throws", "0"], ["--throws", "3,,4"], ["--throws", "3+4"],
    ["--throws", "2,6,2,9"], ["--dice", "2d6", "--again", "doubles", "--throws", "6"],
])
def test_a_throw_that_the_dice_cannot_give_is_wrong_usage(options):
    assert "--throws" in refusal("play", board("thirty"), *options, status=2)


def test_a_drawn_seed_is_shown_and_repeats_the_game():
    game = ask("play", board("garden"), "--players", "3")
    assert 0 <= game["seed"] < 2**53
    assert ask("play", board("garden"), "--players", "3", "--seed", game["seed"]) == game
    assert ask("play", board("garden"))["seed"] != game["seed"]
    assert run("play", board("garden"), "--seed", 2**53 - 1).stdout.endswith(f" {2**53 - 1}\n")


def test_a_random_game_replays_from_its_moves():
    words = ["play", board("classic"), "--players", "4", "--capture", "--dice", "2d4",
             "--finish", "bounce", "--again", "doubles", "--third", "cancel"]
    game = ask(*words, "--seed", "5")
    assert ask(*words, "--throws", spell(game["moves"])) == {**game, "seed": None}


def test_max_throws_ends_a_game():
    words = ["play", board("garden"), "--max-throws", "4", "--seed", "1"]
    assert (ask(*words)["throws"], ask(*words)["winner"]) == (4, None)
    assert "--max-throws" in run(*words).stderr


def test_a_hopeless_game_stops_early():
    game = ask("play", board("walled"), "--seed", "1")
    assert (game["throws"], game["winner"]) == (0, None)
    assert "nobody can win" in run("play", board("walled")).stderr


def test_players_default_whatever_the_file_holds():
    text = board_text(players=5)
    assert len(ask("play", "-", text=text)["positions"]) == 1
    assert len(ask("simulate", "-", "--games", "1", text=text)["wins"]) == 1
    assert ask("analyse", "-", text=text)["players"]["count"] == 2
