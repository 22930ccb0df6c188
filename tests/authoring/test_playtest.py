"""The bots, and their report."""

import json

from support.commands import run
from support.playing import BEDCHAMBER, module_of

from soloplunder.authoring.playtest import runs
from soloplunder.authoring.playtest.summary import summarise

RIDDLE = """
title = "Riddle"
start = "hall"
goal = "Bring out the crown."
items.crown.value = 100
rules.home = { on = "leave", when = ["has crown"], end = "won" }
rooms.hall.exits.north = { to = "vault", when = ["answered"] }
rooms.hall.rules.answer = { keywords = ["say moonlight"], set = ["answered"], text = "The way opens." }
rooms.vault.items = ["crown"]
rooms.attic = {}
"""

OUBLIETTE = """
title = "Oubliette"
start = "hall"
rooms.hall.exits.down = { to = "pit", one_way = true }
rooms.pit.items = ["50 gp"]
"""


def summary(text, count=4):
    module = module_of(text)
    return summarise(module, list(runs.play_all(module, runs.BOTS, count)))


def test_a_riddle_is_solved_by_a_hint_and_counted_as_one():
    report = summary(RIDDLE)
    assert (report.won, report.needed_hints, report.never_reached) == (4, 4, ("attic",))


def test_a_way_in_with_no_way_out_is_stuck():
    report = summary(OUBLIETTE)
    assert (report.stuck, report.stuck_runs[0].place) == (4, "pit")


def test_deaths_are_counted_by_cause_and_place():
    trap = '{ on = "enter", chance = "always", damage = "99", everyone = true }'
    report = summary(f'{OUBLIETTE}rooms.pit.secrets.gas = {{ name = "gas", trap = {trap} }}')
    assert (report.wiped, report.killers, report.deaths) == (4, {"gas": 16}, {"pit": 16})


def test_runs_on_several_cores_are_the_same_as_on_one():
    module = module_of(BEDCHAMBER)
    assert list(runs.play_all(module, runs.BOTS, 20)) == [
        runs.play(module, runs.BOTS[n % 2], n) for n in range(20)
    ]


def test_the_command_reports_as_json_or_as_charts():
    report = json.loads(run("playtest", BEDCHAMBER, "--runs", 6, "--json").out)
    assert report["runs"] == sum(report[result] for result in ("won", "home", "lost", "wiped", "stuck")) == 6
    assert "bedchamber.scrolls" in run("playtest", BEDCHAMBER, "--runs", 6).out
    assert run("playtest", BEDCHAMBER, "--runs", 0).status == 1


def test_a_wipe_in_a_room_with_loot_is_reported_as_one():
    module = module_of("""
        title = "Gas"
        start = "hall"
        rooms.hall.exits.north = "vault"
        rooms.vault.items = ["20 cp"]
        rooms.vault.rules.gas = { keywords = ["search"], damage = 500, everyone = true, text = "Gas!" }""")
    assert runs.play(module, "careful", 1).result == "wiped"
