"""A board is given a look of its own, which is saved whole and passed on to another."""

import base64
import json
import re
import struct
import zlib

import pyatspi

from driver import board_path, set_clipboard, wait_for, xdotool

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>'


def make_png(grey):
    def chunk(contents):
        return (struct.pack(">I", len(contents) - 4) + contents
                + struct.pack(">I", zlib.crc32(contents)))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(bytes([0, grey]))) + chunk(b"IEND"))


def write(path, contents):
    path.write_bytes(contents)
    return path


def save(app, path):
    """Returns the saved board, with the bytes of each image in place of its id."""
    app.key("ctrl+s")
    app.wait_for_window(re.compile(r"(?<!\(edited\))$"))
    board = json.loads(path.read_text())
    images = {id: base64.b64decode(uri.split(",")[1]) for id, uri in board["images"].items()}
    for key in "look", "pictures":
        board[key] = {name: images.get(str(value), value)
                      for name, value in board.get(key, {}).items()}
    return board


def refused(app, reason):
    app.wait_for_window(re.compile("^Could Not"))
    with app.within(None):
        app.see(reason)
    app.key("Escape")
    wait_for(lambda: len(app.windows()) == 1, "the refusal to go")


def add_images(app, folder):
    x, y = app.middle_of(app.square(8))
    below = 2 * y - app.middle_of(app.square(13))[1]
    app.press("Background: Choose")
    app.choose_file(write(folder / "leaves.png", make_png(1)))
    app.find("Background: Replace")
    app.drop(write(folder / "logo", LOGO), at=(x, below))
    app.find("Logo: Replace")

    app.click_squares(9)
    card = app.find("Square 9", "label").parent
    with app.within(card):
        app.drop(*(write(folder / f"{grey}.png", make_png(grey)) for grey in (8, 9)), at=(x, y))
        app.find("Picture of square 9: Remove")
        app.click_squares(10)
        app.drop(write(folder / "web.png", make_png(10)), kind="browser",
                 at=app.middle_of(app.find("Picture of square 10: Choose")))
        app.find("Picture of square 10: Replace")

        app.click_squares(30)
        app.find("Picture of square 30: Choose")
        set_clipboard(make_png(30)[:-20], "image/png")
        app.key("ctrl+v")
        refused(app, "The PNG image is damaged")
        set_clipboard(make_png(30), "image/png")
        app.key("ctrl+v")
        app.find("Picture of square 30: Replace")
    return card


def drag_opacity_and_undo(app):
    slider = app.find("Opacity of squares", "slider")
    before = slider.queryValue().currentValue
    app.point_at(slider)
    xdotool("mousedown", 1, *["mousemove_relative", "--", -12, 0, "sleep", 0.1] * 4, "mouseup", 1)
    wait_for(lambda: slider.queryValue().currentValue < before - 20, "the slider to move")
    app.key("ctrl+z")
    wait_for(lambda: slider.queryValue().currentValue == before, "the drag to be undone")


def test_an_edition_is_made_and_its_look_passed_on(launch, tmp_path):
    garden = json.loads(board_path("garden").read_text())
    path = tmp_path / "jungle.ladders"
    path.write_text(json.dumps({**garden, "version": 2, "look": {"font": "Lost & <Found>"}}))
    app = launch(path, animated=False)
    app.wait_for_window("Garden")
    app.key("alt+2")
    app.press("Throw")
    app.see(r"^1\. ")

    app.key("alt+4")
    app.see("“Lost & <Found>” is not installed")
    app.press("Painted")
    card = add_images(app, tmp_path)
    drag_opacity_and_undo(app)
    app.click_squares(30)
    app.key("F2")
    app.type("A red flower\n")
    with app.within(card):
        app.find("Caption of square 31", "text")
    app.see("^On 1 square$")
    with app.within(card):
        app.fill("Caption of square 31", "Which of these flowers opens only at night? " * 8)
    app.see("caption on square 31 is too long")
    app.key("ctrl+z")
    app.wait_until_gone("is too long")

    app.retype("Title", "A mistake", "text")
    app.wait_for_window("A mistake (edited)")
    app.key("ctrl+z")
    app.wait_for_window("Garden (edited)")
    app.retype("Title", "The Jungle", "text")

    swatch = app.find(re.compile("^Colour of the frame"), "push button")
    with app.within(swatch.parent.parent):
        swatch.queryAction().doAction(0)
        wait_for(lambda: app.find(re.compile("^Hexadecimal"), "text").getState()
                 .contains(pyatspi.STATE_FOCUSED), "the colour editor")
        xdotool("type", "1c6b3a\r")
        app.find("Colour of the frame: #1c6b3a")
        xdotool("key", "Escape")

    board = save(app, path)
    look = {"font": "Lost & <Found>", "colours": {"frame": "#1c6b3a"},
            "background": make_png(1), "logo": LOGO}
    assert (board["title"], board["theme"], board["look"]) == ("The Jungle", "painted", look)
    assert board["pictures"] == {str(square): make_png(square) for square in (8, 9, 10, 30)}
    assert board["captions"] == {"30": "A red flower"}
    assert (board["snakes"], board["ladders"]) == (garden["snakes"], garden["ladders"])
    app.key("alt+2")
    app.see(r"^1\. ")
    app.kill()

    other = write(tmp_path / "second.ladders", board_path("thirty").read_bytes())
    app = launch(other, animated=False)
    app.square(1)
    app.key("alt+4")
    app.press("From a board…")
    app.choose_file(path)
    app.press("Logo: Remove")
    app.press("Reset Font and Colours")
    app.find("Logo: Choose")
    app.wait_until_gone("is not installed")
    board = save(app, other)
    assert (board["theme"], board["look"]) == ("painted", {"background": make_png(1)})
    assert board["pictures"] == {}
