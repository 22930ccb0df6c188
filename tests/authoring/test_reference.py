"""The generated pages of the manual agree with the code."""

import re
from pathlib import Path

import pytest
from support.modules import codes

from soloplunder.authoring import reference
from soloplunder.authoring.descriptions import field_descriptions
from soloplunder.module.compiling.keys import records
from soloplunder.module.compiling.shapes import fields_of, is_house_rule

ROOT = Path(__file__).parents[2]
ENTRIES = reference.problem_entries()


def test_the_pages_are_up_to_date():
    for name, text in reference.pages().items():
        written = (ROOT / "docs" / "authoring" / name).read_text(encoding="utf-8")
        assert written == text, "run: python -m soloplunder.authoring.reference"


def test_every_key_is_described():
    for struct in records():
        if not is_house_rule(struct):
            assert {field.attribute for field in fields_of(struct).values()} <= field_descriptions(
                struct
            ).keys()


@pytest.mark.parametrize("code", ENTRIES)
def test_each_example_has_its_problem_and_no_other_error(code):
    found = reference.check_example(ENTRIES[code])
    assert code in codes(found)
    assert {one.problem.code for one in found if one.problem.severity == "error"} <= {code}


def test_every_code_in_the_source_has_an_entry():
    raising = re.compile(
        r'(?:\bProblem|MisfitError|problems\.error|problems\.warn|\.slip)\(\s*"([a-z-]+)"([^\n]*)'
    )
    folders = ("module", "authoring/check", "authoring/prove")
    paths = [path for folder in folders for path in (ROOT / "soloplunder" / folder).rglob("*.py")]
    sources = [path.read_text(encoding="utf-8") for path in paths]
    raised = {code for text in sources for code, rest in raising.findall(text) if '"note"' not in rest}
    assert raised <= ENTRIES.keys()
