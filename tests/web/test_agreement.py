"""The page against `ladderworks-cli play --throws`, on random boards and rules."""

import itertools
import random

import pytest

from program import ask

DICE = ["1d6", "1d6", "2d6", "1d4", "3d3", "1d12", "0,1,1,2,3,5"]

# Goes to each address in turn, without the cost of a round trip for each.
VISIT = """
const [addresses, done] = arguments;
(async () => {
  const seen = [];
  for (const address of addresses) {
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.replace(address);
    });
    seen.push([...document.querySelectorAll("[data-seat]")]
      .sort((a, b) => a.dataset.seat - b.dataset.seat).map(({ dataset }) => +dataset.square));
  }
  done(seen);
})();
"""


def faces_of(dice):
    if "d" not in dice:
        return [[int(face) for face in dice.split(",")]]
    count, faces = map(int, dice.split("d"))
    return [range(1, faces + 1)] * count


def random_board(chance, seed):
    """The rules that tie throws or players together go by the seed, so that all of them come up."""
    squares = chance.randint(20, 45)
    dice = DICE[seed % len(DICE)]
    several = len(faces_of(dice)) > 1
    rules = {
        "dice": dice,
        "start": chance.choice([0, 0, 1]),
        "finish": chance.choice(["exact", "bounce", "pass"]),
        "again": "never" if seed % 5 == 0 else "doubles" if several and seed % 2 else "highest",
        "third": ["allowed", "forfeit", "cancel", "restart"][seed % 4],
        "chain": chance.random() < 0.5,
        "capture": seed % 3 != 0,
    }
    if rules["start"] == 0 and not several and chance.random() < 0.3:
        rules["enter_on"] = [1, 3]
    goal = squares - 3 if rules["finish"] != "pass" and chance.random() < 0.3 else squares

    # Each jump ends on a square that comes later in this order, so that none lead in a circle.
    order = chance.sample([square for square in range(2, squares + 1) if square != goal], 16)
    leaps = [(order[index], chance.choice(order[index + 1:])) for index in range(8)]
    specials = [{"square": start, "effect": "go", "to": end} for start, end in leaps[6:]]
    specials += [{"square": square, "effect": "miss", "turns": chance.randint(1, 3)}
                 for square in order[8:11]]
    specials += [{"square": square, "effect": "again"} for square in order[11:13]]
    return dict(squares=squares, goal=goal, rules=rules, jumps=leaps[:6], specials=specials)


def random_throws(chance, dice):
    """The highest faces come up often, for rows of extra throws."""
    return ["+".join(str(max(faces) if high else chance.choice(faces)) for faces in faces_of(dice))
            for high in (chance.random() < 0.25 for _ in range(120))]


@pytest.mark.parametrize("seed", range(28))
def test_random_games_end_in_the_same_positions(browser, export, seed):
    chance = random.Random(seed)
    keys = random_board(chance, seed)
    page = export(**keys)
    browser.open(page, "#players=1&throws=")

    games = [(players, ",".join(random_throws(chance, keys["rules"]["dice"])[:length]))
             for players, length in itertools.product([1, 2, chance.randint(3, 8)], [7, 25, 120])]
    seen = browser.driver.execute_async_script(
        VISIT, [f"#throws={throws}&players={players}" for players, throws in games])
    results = [ask("play", page.with_suffix(".ladders"), "--players", players, "--throws", throws)
               for players, throws in games]
    assert seen == [result["positions"] for result in results]
    assert browser.shows("#celebration") == (results[-1]["winner"] is not None)
    assert len(browser.address()["throws"].split(",")) == results[-1]["throws"]
