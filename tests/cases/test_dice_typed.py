import json
from fractions import Fraction
from pathlib import Path

import pytest

from royaltable.dice.odds import odds
from royaltable.dice.typed import read

CASES = json.loads(Path(__file__).with_name("dice_typed.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    typed, expect = read(case["expr"]), case["expect"]
    found = odds(typed.expression)
    assert (found.minimum, found.maximum, found.mean) == (
        expect["min"],
        expect["max"],
        Fraction(expect["mean"]),
    )
    assert (typed.doubt is not None) == expect["warns"]
