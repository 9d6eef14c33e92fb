"""Takes the screenshots in the manual. Run it through `meson compile screenshots`."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from browser import Browser
from driver import App, board_path, xdotool
from test_class import name_players

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "screenshots"
EXAMPLES = FOLDER.parents[1] / "data" / "examples"


def shoot(app: App, name: str) -> None:
    time.sleep(1.5)  # the board is painted on a worker, and gives no sign when it is done
    path = FOLDER / f"{name}.png"
    subprocess.run(["import", "-window", app.top()[1], path], check=True)
    # With no compositor the window has a plain border, which is no part of it on a desktop.
    subprocess.run(["mogrify", "-shave", "5x5", "-strip", path], check=True)


def export(example: str, path: Path) -> None:
    subprocess.run([os.environ["LADDERWORKS_CLI"], "export", EXAMPLES / f"{example}.ladders", "-o",
                    path], check=True)


def side_by_side(pictures: list[Path], name: str, *changes: str) -> None:
    subprocess.run(["convert", *pictures, *changes, "-background", "none", "-gravity", "center",
                    "+smush", "16", "+repage", "-strip", "-depth", "8", FOLDER / f"{name}.png"],
                   check=True)


def design(profile: str) -> None:
    app = App(profile, board_path("garden"))
    try:
        app.see("The brief is met")
        shoot(app, "design")
        app.press("What If")
        app.drag(43, 45, release=False)
        shoot(app, "what-if")
    finally:
        xdotool("mouseup", 1)
        app.kill()


def results(profile: str) -> None:
    app = App(profile, board_path("classic"), ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    try:
        app.wait_for_window("Classic")
        app.activate("page", 2)
        app.fill("Games", "1,000,000")
        app.press("Run")
        app.see("Average of 1,000,000 games")
        shoot(app, "results")
    finally:
        app.kill()


def class_game(profile: str) -> None:
    app = App(profile, EXAMPLES / "quiz.ladders", animated=False)
    try:
        app.wait_for_window("Class Quiz")
        app.activate("page", 1)
        name_players(app, "Amina", "Ben", "Chloe", "Dev")
        app.key("F11")
        app.resize(1290, 730)
        for face in "4261":
            app.key(face, "sleep", "0.5", "key", "Escape")
        app.key("3")
        app.see("Amina landed on")
        shoot(app, "class")
    finally:
        app.kill()


def phone(folder: str) -> None:
    """Shows the exported page on a phone: upright, with a card, and on its side."""
    game = "#players=3&name1=Ana&name2=Ben&computer=3&throws="
    views = [("jungle", (390, 760), "3,4,5,6,2,2,4"), ("quiz", (390, 760), "2,5,1,4&card=6"),
             ("garden", (760, 390), "4,2,6,5,5,3&die=real")]
    browser = Browser()
    try:
        for name, size, throws in views:
            page = Path(folder) / f"{name}.html"
            export(name, page)
            browser.emulate(size)
            browser.open(page, game + throws)
            browser.driver.save_screenshot(str(page.with_suffix(".png")))
    finally:
        browser.driver.quit()
    side_by_side([Path(folder) / f"{name}.png" for name, _, _ in views], "phone", "-bordercolor",
                 "#333", "-border", "6")


def editions(folder: str) -> None:
    """Sets three of the examples side by side, as they are exported."""
    pictures = [Path(folder) / f"{name}.png" for name in ("jungle", "quiz", "leela")]
    for picture in pictures:
        export(picture.stem, picture)
    side_by_side(pictures, "editions", "-resize", "x700")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for scene in design, results, class_game, phone, editions:
        with tempfile.TemporaryDirectory() as folder:
            scene(folder)
