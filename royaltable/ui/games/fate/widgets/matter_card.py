"""The card that holds whatever is to be settled next, with the gold button in its corner."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from royaltable.games.fate.defaults import pressing_matter
from royaltable.games.fate.matters import Compel, Hit, Roll
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.widgets.compel_panel import CompelPanel
from royaltable.ui.games.fate.widgets.hit_panel import HitPanel
from royaltable.ui.games.fate.widgets.ready_panel import ReadyPanel
from royaltable.ui.games.fate.widgets.roll_panel import RollPanel
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.layout import column

Panel = ReadyPanel | RollPanel | HitPanel | CompelPanel
_PANELS: dict[type, type[Panel]] = {Compel: CompelPanel, Hit: HitPanel, Roll: RollPanel}


class MatterCard(Card):
    """If a phone moves the game on while the GM types here, her panel stays until she leaves the box."""

    def __init__(self, draft: RollDraft, page: QWidget) -> None:
        super().__init__()
        self._draft, self._page = draft, page
        self._holder = column(margin=8, on=self)
        self._panels: dict[type[Panel], Panel] = {}
        self.panel: Panel | None = None
        self._matter: object = None
        self._held = False
        # Later, since the focus also changes in the middle of a refresh.
        self._let_go = QTimer(self, singleShot=True, interval=0)
        self._let_go.timeout.connect(draft.host.changed)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_changed)

    def refresh(self) -> Panel:
        host, left = self._draft.host, self.panel
        matter = pressing_matter(host.state)
        due = matter and (matter.id, isinstance(matter, Roll) and matter.request)
        if left and due != self._matter and self._typing() and (self._held or host.moved_by_phone):
            self._held = True
            self.tint("card", "gold")
            host.notify(tr("A player has moved the game on. Press Esc when you have finished typing."))
            return left
        self._matter, self._held = due, False
        self.tint("card", "line")
        kind = _PANELS.get(type(matter), ReadyPanel)
        if kind not in self._panels:
            self._panels[kind] = kind(self._draft)
            self._panels[kind].hide()
            self._holder.addWidget(self._panels[kind])
        self.panel = panel = self._panels[kind]
        if left is not None and left is not panel:
            # Qt would hand the focus to whichever control came next, ready to be pressed by mistake.
            if (focused := self.window().focusWidget()) and left.isAncestorOf(focused):
                self._page.setFocus()
            left.hide()
        panel.refresh()
        panel.show()
        return panel

    def _typing(self) -> bool:
        focused = self.window().focusWidget()
        return isinstance(focused, QLineEdit | QPlainTextEdit) and self.isAncestorOf(focused)

    def _focus_changed(self) -> None:
        if self._held and not self._typing():
            self._let_go.start()
