"""The wheel holds all that the game needs, so that it plays away from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from soloplunder.module.bundled import bundled

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in files}


def test_it_holds_the_data_and_the_bundled_modules(installed):
    assert files_in(installed / "soloplunder/data") == files_in(CHECKOUT / "soloplunder/data")
    assert files_in(installed / "soloplunder/modules") == files_in(CHECKOUT / "modules")


@pytest.mark.skipif(sys.platform == "win32", reason="there, HOME does not move the user's folders")
def test_it_plays_its_own_modules_and_saves_in_the_users_folder(installed, tmp_path):
    def run(*arguments):
        environment = {"HOME": str(tmp_path), "PYTHONPATH": str(installed), "PATH": os.defpath}
        command = [sys.executable, "-m", "soloplunder", *arguments, "--json"]
        done = subprocess.run(command, input=b"", cwd=tmp_path, env=environment, capture_output=True)
        assert done.stderr == b""
        return json.loads(done.stdout)

    modules = run("modules")
    assert [module["name"] for module in modules] == list(bundled())
    assert all(Path(module["path"]).is_relative_to(installed) for module in modules)
    assert run("play", "tutorial")["turn"] == 0
    [save] = run("saves")
    assert Path(save["path"]).is_relative_to(tmp_path)
