"""One screen of a game."""

from typing import Generic

from royaltable.core.state import S, V
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.focus import Backdrop


class Page(Backdrop, Generic[S, V]):
    def __init__(self, host: HostController[S, V]) -> None:
        super().__init__()
        self.host = host
        self.gold: Button | None = None
        """The next step, which Ctrl+Enter takes. A page with several says which in `refresh`."""

    def refresh(self) -> None:
        """Show the game as it stands, touching only what has changed."""
        raise NotImplementedError

    def space(self) -> None:
        """Space was pressed, and no control wanted it."""

    def escape(self) -> None:
        """Secrets are being hidden: close whatever else is private."""

    @property
    def roominess(self) -> float:
        """How many times more room the page has than on a small laptop, and never under 1."""
        return max(1, min(self.width() / px(1040), self.height() / px(620)))
