"""The fixture that starts the application."""

import pytest

from driver import App, xdotool


@pytest.fixture
def launch(tmp_path):
    """Returns launch(*arguments, **environment). All launches of one test share a clean profile."""
    apps = []

    def start(*arguments, **variables):
        apps.append(App(tmp_path, *arguments, **variables))
        return apps[-1]

    yield start

    xdotool("mouseup", 1)
    statuses = [app.process.poll() for app in apps]
    for app in apps:
        app.kill()
    # Still running, ended cleanly, or killed by the test.
    assert set(statuses) <= {None, 0, -9}
