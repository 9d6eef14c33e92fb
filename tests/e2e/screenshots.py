"""Takes the screenshots in the manual. Run it through `meson compile screenshots`."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from driver import App, board_path, xdotool

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "screenshots"


def shoot(app: App, name: str) -> None:
    time.sleep(1.5)  # the board is painted on a worker, and gives no sign when it is done
    path = FOLDER / f"{name}.png"
    subprocess.run(["import", "-window", app.top()[1], path], check=True)
    # With no compositor the window has a plain border, which is no part of it on a desktop.
    subprocess.run(["mogrify", "-shave", "5x5", "-strip", path], check=True)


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


def play_and_results(profile: str) -> None:
    app = App(profile, board_path("classic"), ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    try:
        app.wait_for_window("Classic")
        app.activate("page", 2)
        app.fill("Games", "1,000,000")
        app.press("Run")
        app.see("Average of 1,000,000 games")
        shoot(app, "results")

        app.activate("page", 1)
        app.set_value("Players", 3)
        app.expand("Seed")
        app.fill("Seed", 5)
        for _ in range(11):
            app.press("Throw")
        app.see(r"^11\. ")
        shoot(app, "play")
    finally:
        app.kill()


def editions(folder: str) -> None:
    """Sets three of the examples side by side, as they are exported."""
    pictures = []
    for name in "jungle", "quiz", "leela":
        picture = Path(folder) / f"{name}.png"
        board = FOLDER.parents[1] / "data" / "examples" / f"{name}.ladders"
        subprocess.run([os.environ["LADDERWORKS_CLI"], "export", board, "-o", picture], check=True)
        pictures.append(picture)
    subprocess.run(["convert", *pictures, "-resize", "x700", "-background", "none", "+smush", "16",
                    "+repage", "-strip", "-depth", "8", FOLDER / "editions.png"], check=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for scene in design, play_and_results, editions:
        with tempfile.TemporaryDirectory() as folder:
            scene(folder)
