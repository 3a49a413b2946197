"""The table screen: enough to play by with no phones or printouts, and never their Affection."""

from collections.abc import Hashable

from royaltable.games.royal_heart.view import TableView
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.royal_heart.table import court, finale, scene


class RoyalHeartTablePainter(TablePainter[TableView]):
    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        return (view.places[0].suitor.id, finale.seconds(view)) if view.places else None

    def topic(self, view: TableView) -> Hashable:
        return view.phase, view.highlighted and view.highlighted.name, len(view.arriving)

    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        if view.phase == "prepare":
            court.paint_welcome(canvas, view)
        elif view.phase in ("proclaim", "over"):
            finale.paint_proclamation(canvas, view)
        elif view.phase == "affection":
            scene.paint_affection(canvas, view)
        elif view.scene:
            (scene.paint_opening if view.phase == "opening" else scene.paint_play)(canvas, view, view.scene)
        elif view.highlighted and (view.phase == "suitors" or view.arriving):
            court.paint_gallery(canvas, view, view.highlighted)
        else:
            court.paint_interlude(canvas, view)
