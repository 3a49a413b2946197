"""Where one setting is written: its outline, the open page, and that page's balance."""

from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from royaltable.core.text import tidy
from royaltable.games.royal_heart.unfinished import UNNAMED_SETTING
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor import entries
from royaltable.ui.games.royal_heart.editor.borrow_dialog import BorrowDialog
from royaltable.ui.games.royal_heart.editor.draft import Draft, Part, Spot
from royaltable.ui.games.royal_heart.editor.forms import Form, SceneForm, SuitorForm, WorldForm
from royaltable.ui.games.royal_heart.editor.hints import Hints
from royaltable.ui.games.royal_heart.editor.outline import Outline, checks
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.theme import bound, px, set_accent
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card, Picture
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row, scrolling

_FORMS: dict[Part, type[WorldForm | SuitorForm | SceneForm]] = {
    "world": WorldForm,
    "suitors": SuitorForm,
    "scenes": SceneForm,
}


class SettingEditor(QWidget):
    def __init__(self, draft: Draft, *, leave: Do, copy: Do, export: Do, print_cards: Do, play: Do) -> None:
        super().__init__()
        self.draft = draft
        draft.setParent(self)
        self._forms: dict[Part, Form] = {}
        self._spot: Spot | None = None
        self._title, self._status = Label("", HEADING), Label("", SMALL, "muted")
        bound(self._status, QWidget.setMinimumWidth, 72)
        self._undo = icon_button(tr("Undo"), "undo", draft.undo, small=False)
        self._redo = icon_button(tr("Redo"), "redo", draft.redo, small=False)
        built_in = draft.file.built_in
        self.gold = Button(tr("Make a copy") if built_in else tr("Done"), copy if built_in else leave, "gold")
        bar = Card("panel", None, 0)
        row(
            Button(tr("All settings"), leave, "quiet", "left"),
            (row(self._title, 6, (self._status, 1)), 1),
            self._undo,
            self._redo,
            Button(tr("Print cards…"), print_cards, icon="print"),
            Button(tr("Export…"), export, tip=tr("Save it as one file, to send to a friend.")),
            Button(tr("Play this"), play, icon="play", tip=tr("Start a new game in this setting.")),
            self.gold,
            margin=(10, 7),
            on=bar,
        )
        for button in (self._undo, self._redo):
            button.setHidden(built_in)
        self._problem, self._alarm = paragraph(tone="bad"), Card("card", "bad")
        retry, rescue = Button(tr("Try again"), draft.save), Button(tr("Save a copy elsewhere…"), export)
        row(Picture("ui/warning", 18, "bad"), (self._problem, 1), retry, rescue, margin=10, on=self._alarm)

        self._outline, self._hints = Outline(draft, self.add, self.borrow), Hints()
        self._contents, self._holder = scrolling(self._outline), column()
        self._page = scrolling(self._holder, sideways=True)
        self._where = caption()
        self._tools = group(
            row(
                icon_button(tr("Move up"), "up", partial(entries.move, draft, -1)),
                icon_button(tr("Move down"), "down", partial(entries.move, draft, 1)),
                Button(tr("Duplicate"), partial(entries.duplicate, draft), "quiet", small=True),
                Button(tr("Delete"), partial(entries.delete, draft), "quiet", "bin", small=True),
                gap=2,
            )
        )
        heading = group(row(self._where, STRETCH, self._tools, margin=(2, 0, 8, 0)))
        bound(heading, QWidget.setFixedHeight, 26)
        form_column = group(column(self._alarm, heading, (self._page, 1), gap=4))
        bound(form_column, QWidget.setMaximumWidth, 980)
        sides = _Side(self._contents), _Side(scrolling(self._hints))
        body = row(sides[0], STRETCH, (form_column, 100), STRETCH, sides[1], gap=8, margin=10)
        column(bar, (body, 1), gap=0, on=self)

        # A tile that was just added has no place until the layout has run.
        self._following = QTimer(self, singleShot=True, interval=20)
        self._following.timeout.connect(self._follow)
        draft.moved.connect(self.refresh)

    def refresh(self) -> None:
        draft = self.draft
        setting, spot = draft.setting, draft.spot
        set_accent(self.window(), setting.accent)
        self._title.set(tidy(setting.name) or str(UNNAMED_SETTING))
        self._show_saving()
        self._undo.block(None if draft.done else tr("There is nothing to undo."))
        self._redo.block(None if draft.undone else tr("There is nothing to redo."))
        self._outline.refresh()
        self._hints.set(spot.part, checks(setting, spot))
        self._tools.setHidden(spot.part == "world" or draft.file.built_in)
        if spot != self._spot:
            self._show_form(spot)
        self._where.set(self._whereabouts())
        self._forms[spot.part].refresh()

    def add(self, part: Part) -> None:
        entries.add(self.draft, entries.blank(part))
        self._forms[part].name.setFocus()

    def borrow(self, part: Part) -> None:
        BorrowDialog(self, self.draft, part).present()

    def turn(self, step: int) -> None:
        """To the next page or the one before."""
        parts: tuple[Part, ...] = ("suitors", "scenes")
        setting, spots = self.draft.setting, [Spot()]
        spots += [Spot(part, place) for part in parts for place in range(len(entries.entries(setting, part)))]
        self.draft.go(spots[(spots.index(self.draft.spot) + step) % len(spots)])

    def _whereabouts(self) -> str:
        part, place = self.draft.spot
        if part == "world":
            return tr("The world")
        number, total = place + 1, len(entries.entries(self.draft.setting, part))
        if part == "suitors":
            return tr("Suitor {number} of {all}", number=number, all=total)
        return tr("Scene {number} of {all}", number=number, all=total)

    def _show_saving(self) -> None:
        draft = self.draft
        if draft.problem:
            self._status.set(tr("Not saved"), "bad")
        elif draft.file.built_in:
            self._status.set(tr("Built in, and read-only"), "muted")
        else:
            self._status.set(tr("Saving…") if draft.unsaved else tr("Saved"), "muted", str(draft.file.path))
        self._problem.set(tr("{cause} Your edits are still here.", cause=draft.problem))
        self._alarm.setVisible(bool(draft.problem))

    def _show_form(self, spot: Spot) -> None:
        self._spot = spot
        if spot.part not in self._forms:
            self._forms[spot.part] = _FORMS[spot.part](self.draft)
            self._holder.addWidget(self._forms[spot.part])
        for part, form in self._forms.items():
            form.setVisible(part == spot.part)
        self._page.verticalScrollBar().setValue(0)
        self._following.start()

    def _follow(self) -> None:
        self._contents.ensureWidgetVisible(self._outline.current, 0, px(40))


class _Side(Card):
    def __init__(self, area: QScrollArea) -> None:
        super().__init__("panel")
        column(area, margin=1, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(min(px(240), 300), 0)
