"""The exported page as people use it."""

import json

import pytest
from selenium.webdriver.common.keys import Keys

from browser import PHONE, PHONE_SIDEWAYS, WHITEBOARD
from program import BUILD, GERMAN, ROOT, ask, board, run

EXAMPLES = ROOT / "data" / "examples"
QUIZ = dict(squares=12, jumps=[(2, 7)], captions={"2": "Foot?", "3": "Six times seven?",
                                                  "7": "Top?", "12": "Last?"},
            answers={"3": "42"}, rules={"capture": True})
HOSTILE = "</script><img src=x onerror=alert(1)> & \"{{script}}\" %s <!--"


def played(source, browser):
    address = browser.address()
    return ask("play", source, "--players", address["players"], "--throws", address["throws"])


@pytest.mark.parametrize("name, size", [("party", PHONE), ("thirty", PHONE_SIDEWAYS)])
def test_a_whole_game_is_played_by_clicking(browser, export, name, size):
    source = EXAMPLES / f"{name}.ladders"
    browser.emulate(size)
    browser.open(export(source))
    browser.run("let seed = 1; Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647")
    browser.start("Ana", "Ben", None)

    throw = browser.find("#throw")
    while throw.get_attribute("aria-disabled") == "false":
        throw.click()

    result = played(source, browser)
    winner = ["Ana", "Ben", "Computer 3"][result["winner"] - 1]
    assert browser.positions() == result["positions"]
    assert browser.shows("#winner") and browser.text("#winner") == f"{winner} won!"


def test_moves_are_animated_and_the_computer_replies(browser, export):
    browser.emulate(motion=True)
    browser.open(export(board("thirty")), "#players=2&computer=2")
    animated = browser.run("document.getElementById('throw').click();"
                           "return document.querySelector('[data-seat=\"1\"]').getAnimations()"
                           ".map(({effect}) => effect.getKeyframes().length)")
    assert len(animated) == 1 and animated[0] > 2
    browser.wait_for(lambda: browser.text("#announcer").startswith("Computer 2 threw"))
    assert browser.positions() == played(board("thirty"), browser)["positions"]

    browser.click("#take-back")
    assert "throws" not in browser.address()


def test_each_move_is_told_in_the_words_of_the_command_line(browser, export):
    page = export(squares=30, jumps=[(3, 9)], rules={"capture": True},
                  specials=[{"square": 5, "effect": "miss"}])
    told = run("play", page.with_suffix(".ladders"), "--players", 2, "--throws", "3,3,5,1").stdout
    browser.open(page, "#players=2")
    assert browser.find("#announcer").aria_role == "status"

    heard = []
    for face in "3351":
        browser.type(face)
        heard.append(browser.text("#announcer").split(". "))
    assert heard[1] == ["Player 2 threw 3: from Start to 3, up a ladder to 9, sends Player 1 back",
                        "Player 1’s turn"]
    assert heard[3][1:] == ["Player 1 sits out a turn", "Player 2’s turn"]
    assert all(sentence in told for sentences in heard for sentence in sentences[:-1])
    assert browser.run("return document.getAnimations().length") == 0


def test_real_dice_are_tapped_or_typed(browser, export):
    browser.open(export(squares=100, rules={"dice": "2d12", "again": "doubles"}), "#players=2")
    browser.click("#real-die")
    for face in 4, 4, 2, 11:
        browser.click(f"#faces [aria-label='{face}']")
    browser.click("#faces [aria-label='5']")
    browser.click("#take-back")
    browser.type("24 1", Keys.ENTER)
    assert "cannot give the throw “24+1”" in browser.find("#notice").text
    browser.type("12 19", Keys.BACKSPACE, Keys.ENTER)
    assert browser.address()["throws"] == "4+4,2+11,12+1"
    assert browser.positions() == [21, 13]

    browser.type(Keys.CONTROL, "z")
    assert browser.positions() == [21, 0]
    browser.type("11", Keys.ENTER)
    assert browser.positions() == [21, 11]
    browser.type(" ")
    assert browser.positions()[0] > 21


def test_a_card_hides_its_answer_and_can_send_the_piece_back(browser, export):
    browser.open(export(**QUIZ), "#players=2&throws=3")
    browser.type("3")
    assert browser.positions() == [0, 3]
    assert browser.text("#caption") == "Six times seven?" and not browser.shows("#answer")

    browser.driver.refresh()
    place = browser.find("#send-back").rect
    browser.click("#show-answer")
    assert browser.find("#send-back").rect == place
    assert browser.find("#answer").text == "42"
    browser.click("#send-back")
    browser.driver.refresh()
    assert browser.positions() == [3, 0]
    assert browser.text("#announcer").endswith("is sent back to Start. Player 1’s turn")

    browser.click("#take-back")
    assert browser.positions() == [0, 3] and browser.shows("#card")
    browser.type("42")
    assert browser.positions() == [0, 3] and browser.shows("#card")
    browser.click("#take-card-back")
    assert browser.positions() == [3, 0] and not browser.shows("#card")
    browser.driver.back()
    browser.wait_for(lambda: browser.positions() == [0, 3])


@pytest.mark.parametrize("size", [PHONE, WHITEBOARD])
def test_the_longest_card_is_seen_whole(browser, export, size):
    longest = "Which word? " * 41
    browser.emulate(size)
    browser.open(export(captions={"1": longest}, answers={"1": longest}), "#throws=1&card=1")
    assert browser.run("const {scrollHeight, clientHeight} = document.getElementById('card');"
                       "return scrollHeight <= clientHeight")


# The cases of sending back in tests/model/test-playback.c.
@pytest.mark.parametrize("rules, throws, positions, turn", [
    ({"capture": True}, "3,3", [3, 0], 1),
    ({}, "5", [0, 0], 2),
    ({"again": "highest", "third": "cancel"}, "1,1,6", [1, 1], 2),
    ({}, "2,1,3", [7, 1], 2),
])
def test_sending_back_undoes_all_that_a_throw_did(browser, export, rules, throws, positions, turn):
    page = export(squares=10, jumps=[(2, 7)], specials=[{"square": 5, "effect": "miss"}],
                  rules=rules)
    browser.open(page, f"#players=2&throws={throws}&back={len(throws.split(','))}")
    assert (browser.positions(), browser.text("#turn")) == (positions, f"Player {turn}’s turn")
    browser.type("1")
    assert browser.text("#turn") == f"Player {3 - turn}’s turn"


def test_both_ends_of_a_ladder_are_asked_and_the_last_question_precedes_the_win(browser, export):
    browser.open(export(**QUIZ), "#players=1")
    browser.type("2")
    assert browser.text("#caption") == "Foot?" and not browser.shows("#show-answer")
    browser.type(Keys.ESCAPE)
    browser.wait_for(lambda: browser.text("#caption") == "Top?")
    browser.click("#continue")

    browser.type("5")
    assert not browser.shows("#celebration")
    browser.click("#send-back")
    assert browser.positions() == [7]
    browser.type("5")
    browser.click("#continue")
    assert browser.shows("#celebration")


def test_a_new_game_can_be_taken_back(browser, export):
    browser.open(export(board("thirty")), "#players=2&throws=1,4&name1=Ana")
    before = browser.positions()
    for way_back in lambda: browser.click("#take-back"), browser.driver.back:
        browser.click("#new-game")
        browser.start("", "", "")
        assert len(browser.positions()) == 3
        way_back()
        browser.wait_for(lambda: browser.positions() == before)


@pytest.mark.parametrize("fragment", [
    "#junk", "#players=0", "#players=9", "#players=", "#players=2.5", "#players=2,3", "#throws=13",
    "#players=2&throws=3+7", "#players=2&throws=3+4,,5", "#throws=1+2+3", "#throws=%E0%A4%A",
    "#throws=constructor", "#throws=6", "#throws=7&back=2", "#players=2&computer=3",
    "#throws=7&card=7",
])
def test_a_nonsensical_address_starts_a_new_game_and_says_so(browser, export, fragment):
    browser.open(export(rules={"dice": "2d6", "again": "doubles"}), fragment)
    assert browser.shows("#notice") and "new one has begun" in browser.text("#notice")
    assert browser.positions() == [0, 0]
    browser.click("#throw")
    assert not browser.shows("#notice") and browser.positions()[0] > 0


def test_an_address_is_read_as_mail_programs_leave_it(browser, export):
    page = export(rules={"dice": "2d6"})
    for throws in "3+4,5", "3%2B4%2C5", "3%204,%205":
        browser.open(page, f"#players=2&throws={throws}&utm_source=mail")
        assert browser.positions() == [7, 5] and not browser.shows("#notice")


def test_what_people_wrote_stays_text(browser, export):
    browser.open(export(title=HOSTILE, paragraph=HOSTILE, captions={"1": HOSTILE},
                        answers={"1": HOSTILE}))
    name = "<b>&a=1,#%s+$&</b>"
    browser.start(name)
    browser.type("1")
    browser.driver.refresh()

    for selector in "title", "h1", "#caption", "#answer", "#rules > p":
        assert browser.text(selector) == HOSTILE
    assert browser.text("#card-heading") == f"{name} landed on 1"
    assert browser.run("return document.querySelectorAll('img, b').length") == 0


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, WHITEBOARD])
@pytest.mark.parametrize("die", ["drawn", "real"])
def test_everything_is_in_sight_and_large_enough_to_touch(browser, export, size, die):
    names = "".join(f"&name{seat}=Bartholomew" for seat in range(1, 9))
    browser.emulate(size)
    browser.open(export(board("garden"), env=german()), f"#players=8&throws=1,2&die={die}{names}")

    boxes = browser.run("return [...document.querySelectorAll('#stage, #turn, main button')]"
                        ".map((element) => element.getBoundingClientRect().toJSON())"
                        ".filter(({width}) => width > 0)")
    for box in boxes:
        assert 0 <= box["left"] and box["right"] <= size[0]
        assert 0 <= box["top"] and box["bottom"] <= size[1]
    assert min(min(box["width"], box["height"]) for box in boxes[2:]) >= 44
    assert boxes[0]["height"] >= size[1] / 2


def german():
    return {**GERMAN, "LADDERWORKS_LOCALEDIR": str(BUILD / "po")}


def test_the_words_are_in_the_language_of_the_exporter(browser, export):
    browser.open(export(board("thirty"), env=german()), "#players=2&throws=1")
    assert browser.run("return document.documentElement.lang") == "de"
    assert browser.text("#announcer").startswith("Spieler 1 ")
    assert browser.text("#new-game") == "Neues Spiel"
    assert "Leiter" in browser.text("#rules")


def test_the_page_asks_for_nothing(browser, export):
    page = export(EXAMPLES / "jungle.ladders")
    browser.driver.get_log("performance")
    browser.open(page, "#players=2&throws=2&card=2")
    events = [json.loads(entry["message"])["message"]
              for entry in browser.driver.get_log("performance")]
    asked = {event["params"]["request"]["url"] for event in events
             if event["method"] == "Network.requestWillBeSent"}
    assert {url for url in asked if not url.startswith("data:")} == {page.as_uri()}
    assert browser.run("return document.querySelector('#picture use').getBBox().width") > 0
