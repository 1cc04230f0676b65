"""What the tests share: the `baldosa` command, which `cargo xtask test` names in BALDOSA."""

import os
import subprocess

import pytest


@pytest.fixture
def command(tmp_path):
    def run(*words):
        words = [os.environ["BALDOSA"], "--lang", "en", *map(str, words)]
        return subprocess.run(words, check=True, capture_output=True, text=True).stdout

    return run
