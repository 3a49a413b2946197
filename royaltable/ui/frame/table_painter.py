"""What a game supplies to the table screen."""

from collections.abc import Hashable
from typing import Any, Generic

from royaltable.core.state import V
from royaltable.ui.frame.table_canvas import TableCanvas


class TablePainter(Generic[V]):
    """Draws the table screen. It is given the table view and nothing else."""

    def paint(self, canvas: TableCanvas, view: V) -> None:
        raise NotImplementedError

    def moment(self, view: V) -> tuple[Hashable, float] | None:
        """Something to animate, and for how many seconds. `canvas.elapsed` restarts when it changes."""
        return None

    def tells(self, view: V, news: str) -> bool:
        """Whether it has painted this line of the log, so that the foot need not repeat it."""
        return False

    def topic(self, view: V) -> Hashable:
        """`canvas.page` goes back to the first page when this changes."""
        return None


AnyTablePainter = TablePainter[Any]
