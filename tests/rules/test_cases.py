import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests import scenario

CASES = Path(__file__).parents[1] / "cases"
SCENARIOS = [
    each for path in sorted(CASES.glob("*.json")) for each in json.loads(path.read_bytes())
]


def narrowed(seen, expected):
    if isinstance(expected, dict):
        return {key: narrowed(seen[key], value) for key, value in expected.items()}
    return seen


@pytest.mark.parametrize("case", SCENARIOS, ids=lambda case: case["name"])
def test_worked_case(case):
    for step, seen in zip(case["steps"], scenario.run(case), strict=True):
        assert "error" not in seen
        expected = {"refused": False} | step["expect"]
        assert narrowed(seen, expected) == expected


@pytest.mark.parametrize("dice", [{}, {"navigate:Ash": [20, 20]}], ids=["lacking", "unused"])
def test_a_step_with_the_wrong_dice_ends_the_scenario(dice):
    step = {"do": "travel", "roles": {"Ash": "navigator"}, "dice": dice}
    (seen,) = scenario.run({"party": [{"name": "Ash"}], "steps": [step, {"do": "evening"}]})
    assert "navigate:Ash" in seen["error"]


def test_the_runner_prints_observations_without_a_database():
    command = [sys.executable, "-m", "tests.scenario", str(CASES / "travel.json")]
    printed = subprocess.run(command, cwd=CASES.parents[1], capture_output=True, check=True)
    assert json.loads(printed.stdout)[0][0]["miles"] == 24


def test_the_example_in_the_docs_holds():
    docs = (CASES.parents[1] / "docs" / "architecture.md").read_text(encoding="utf-8")
    (case,) = json.loads(docs.split("```json")[1].split("```")[0])
    test_worked_case(case)
