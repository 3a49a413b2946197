from royaltable.core.log import HOST, TABLE, Log
from royaltable.messages import joined


def test_each_reader_gets_the_lines_that_are_for_them():
    log = Log()
    for text, audience in (("all", TABLE), ("hers", HOST), ("Ann's", ["p1"])):
        log.add(joined([text]), audience, 0)
    read = {who: [log.text(line) for line in log.newest_first(who)] for who in (TABLE, HOST, "p1", "p2")}
    assert read == {TABLE: ["all"], HOST: ["Ann's", "hers", "all"], "p1": ["Ann's", "all"], "p2": ["all"]}
    assert log.public() == ["all"]
