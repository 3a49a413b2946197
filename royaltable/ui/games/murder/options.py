"""Changing the set-up, from the Seat page or from the Game menu."""

from royaltable.games.murder.commands.seating import Configure
from royaltable.messages import tr
from royaltable.ui.games.murder.host import MurderHost


def configure(host: MurderHost, field: str, value: object) -> None:
    host.do(Configure(setup=host.view.setup.model_copy(update={field: value})))


def speech_lengths() -> dict[int, str]:
    timed = {seconds: tr("{seconds} s a speech", seconds=seconds) for seconds in (15, 30, 45, 60, 90, 120)}
    return {0: tr("Untimed talk"), **timed}


def gun_lengths() -> dict[int, str]:
    return {seconds: tr("{seconds} s to shoot", seconds=seconds) for seconds in (5, 10, 20, 30)}
