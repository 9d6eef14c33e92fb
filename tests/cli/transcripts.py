"""Runs the ```console blocks of a page again. As a script, it brings the pages up to date."""

import re
import shutil
import subprocess
import tempfile

from program import ENVIRONMENT, ROOT, TIMEOUT

PAGES = [ROOT / "docs" / "sample-runs.md", ROOT / "docs" / "command-line.md"]
BLOCK = re.compile(r"(?<=```console\n).*?(?=```\n)", re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)$", re.MULTILINE)


def run_block(block, folder):
    transcript, status = "", 0
    for command in COMMAND.findall(block):
        result = subprocess.run(
            ["bash", "-c", f"(exit {status}); {command}"], cwd=folder, env=ENVIRONMENT,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=TIMEOUT)
        transcript += f"$ {command}\n{result.stdout}"
        status = result.returncode
    return transcript


def refresh(text):
    """Returns a page with the real output under each command, run among the example boards."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "data" / "examples", folder, dirs_exist_ok=True)
        return BLOCK.sub(lambda block: run_block(block[0], folder), text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refresh(page.read_text(encoding="utf-8")), encoding="utf-8")
