"""Tells a screen reader what a glance would: what was logged, what was undone, and which page is up."""

from itertools import takewhile
from typing import NamedTuple

from royaltable.core.log import HOST, TABLE
from royaltable.core.session import AnySession
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import AnyGamePanel
from royaltable.ui.kit.widgets.speech import announce, listening


class _Standing(NamedTuple):
    last_line: int
    undone: int
    hidden: bool
    route: str


class Announcer:
    def __init__(self, session: AnySession, panel: AnyGamePanel) -> None:
        self._session, self._panel = session, panel
        self._before: _Standing | None = None

    def refresh(self) -> None:
        session, panel = self._session, self._panel
        last_line = session.log.lines[-1].id if session.log.lines else 0
        now = _Standing(last_line, len(session.redo_steps), panel.host.secrets_hidden, panel.shown_route)
        before, self._before = self._before, now
        if before and listening():
            # In one breath, since some readers drop what they are saying for the next announcement.
            announce("\n".join(self._news(before, now)), panel)

    def _news(self, before: _Standing, now: _Standing) -> list[str]:
        session, log = self._session, self._session.log
        has_secrets = session.game.host_sees_secrets
        reader = HOST if has_secrets and not now.hidden else TABLE
        fresh = takewhile(lambda line: line.id > before.last_line, log.newest_first(reader))
        news = [log.text(line) for line in fresh][::-1]
        if now.undone > before.undone:
            news.append(tr("Undone: {move}", move=session.redo_steps[-1].label))
        if has_secrets and now.hidden != before.hidden:
            news.append(tr("Secrets are hidden.") if now.hidden else tr("Secrets are showing."))
        if now.route != before.route:
            news.append(self._page())
        return news

    def _page(self) -> str:
        panel = self._panel
        step = panel.step_title(panel.ROUTES[panel.shown_route].step)
        gold = panel.page.gold if panel.page else None
        if gold and gold.isVisible():
            return tr("{page}. Next step: {action}", page=step, action=gold.accessibleName())
        return step
