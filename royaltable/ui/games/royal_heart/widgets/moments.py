"""Her stars and notes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PROSE_LIMIT
from royaltable.games.royal_heart.commands.moments import ForgetMoment, JotNote, StarMoment
from royaltable.games.royal_heart.state import Moment
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import Dialog, ask_text
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling


def star_latest(host: CourtHost) -> None:
    story = host.latest_story
    if not story:
        host.notify(tr("Nothing has happened yet. N jots a note."))
    elif host.do(StarMoment(text=story)):
        host.notify(tr("Starred: {moment}", moment=story))


def jot_note(parent: QWidget, host: CourtHost) -> None:
    prompt = tr("Only you see it. It comes back to you in the last Scene.")
    ask_text(
        parent,
        tr("A note"),
        prompt,
        tr("Jot it down"),
        lambda text: host.do_or_raise(JotNote(text=text)),
        limit=PROSE_LIMIT,
    )


class _MomentRow(QWidget):
    def __init__(self, host: CourtHost, moment: str) -> None:
        super().__init__()
        self._text = paragraph(tone="text")
        self._strike = icon_button("", "close", partial(host.do, ForgetMoment(moment=moment)))
        row((self._text, 1), self._strike, on=self)

    def set(self, moment: Moment) -> None:
        text = f"★ {moment.text}" if moment.starred else moment.text
        self._text.set(tr("Scene {n}: {moment}", n=moment.scene, moment=text) if moment.scene else text)
        self._strike.set(tr("Strike: {moment}", moment=moment.text))


class Moments(Secret):
    def __init__(self, host: CourtHost) -> None:
        self._host = host
        self._rows = Keyed(column(gap=4), partial(_MomentRow, host))
        self._none = paragraph(tr("K stars what has just happened, and N jots a note."))
        super().__init__(
            self._rows.layout,
            self._none,
            STRETCH,
            title=tr("To call back to · only you see this"),
            margin=(18, 14),
        )

    def refresh(self) -> None:
        moments = self._host.state.moments
        self.cover(self._host.secrets_hidden)
        self._none.setHidden(bool(moments))
        for widget, moment in zip(self._rows.sync(one.id for one in moments), moments, strict=True):
            widget.set(moment)


def show_moments(parent: QWidget, host: CourtHost) -> None:
    moments = Moments(host)
    moments.refresh()
    host.changed.connect(moments.refresh)
    host.moved.connect(moments.refresh)
    sheet = scrolling(moments)
    bound(sheet, QWidget.setMinimumHeight, 200)
    dialog = Dialog(parent, tr("Stars and notes"), (sheet, 1), width=620)
    dialog.add_button(tr("Done"), dialog.accept, "gold")
    dialog.present()
