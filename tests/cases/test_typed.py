import json
from pathlib import Path

import pytest

from royaltable.core.dice_request import Dice
from royaltable.core.lengths import read_length
from royaltable.core.name_lists import readings
from royaltable.errors import Refused

CASES = json.loads(Path(__file__).with_name("typed.json").read_text(encoding="utf-8"))


def read(case):
    text = case["text"]
    match case["kind"]:
        case "roster":
            first, *others = readings(text)
            return "ask" if others else first
        case "timer":
            return read_length(text)
        case "fate_dice":
            return sum(Dice(kind="fate", sides=[3] * 4).read(text))
        case "faces":
            return Dice(sides=[case["sides"]]).read(text)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    if case["expect"] == "error":
        with pytest.raises(Refused):
            read(case)
    else:
        assert read(case) == case["expect"]
