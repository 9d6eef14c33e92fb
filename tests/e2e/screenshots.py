"""Takes the screenshots in the manual. Run it through `meson compile screenshots`."""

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


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for scene in design, play_and_results:
        with tempfile.TemporaryDirectory() as folder:
            scene(folder)
