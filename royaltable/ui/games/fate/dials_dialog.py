"""The dials: a preset, or the group's own approaches, spread and stress tracks."""

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT, PHRASE_LIMIT, PROSE_LIMIT, signed
from royaltable.games.fate.commands.dials import MOST_TRACKS, SetDials, read_names, read_numbers
from royaltable.games.fate.dials import PRESET_NAMES, PRESETS, Dials, Track
from royaltable.games.fate.state import Move
from royaltable.games.fate.terms import method_name, track_name
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import Question
from royaltable.ui.games.fate.drawing import in_words
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.choices import Choice, Toggle
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import column, row


def _fill(box: Line, text: str) -> None:
    box.given = text
    box.setText(text)
    box.setCursorPosition(0)


class _TrackRow:
    def __init__(self, number: int) -> None:
        self._track: Track | None = None
        self.name = Line(tr("Name of track {number}", number=number), tr("Name"), limit=NAME_LIMIT)
        self.boxes = Line(
            tr("Boxes of track {number}", number=number), tr("Boxes: 1 2 3"), limit=PHRASE_LIMIT
        )
        self._growth = Label("", SMALL, "muted")
        self.layout = row((self.name, 2), (self.boxes, 2), (self._growth, 3), gap=6)

    def show(self, track: Track | None) -> None:
        self._track = track
        _fill(self.name, str(track_name(track.name)) if track and track.name else "")
        _fill(self.boxes, " ".join(map(str, track.boxes)) if track else "")
        skill = track.skill if track else None
        self._growth.set(tr("A high {skill} adds boxes.", skill=method_name(skill)) if skill else "")

    def read(self) -> Track | None:
        name, boxes = self.name.text().strip(), read_numbers(self.boxes.text())
        if not (name or boxes):
            return None
        given = self._track or Track(boxes=[])
        return given.model_copy(
            update={"name": given.name if name == self.name.given else name, "boxes": boxes}
        )


class DialsDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost) -> None:
        self._preset = Choice(tr("Preset"), in_words(PRESET_NAMES), lambda key: self._show(PRESETS[key]))
        self._names = Line(tr("Approaches or skills"), limit=PROSE_LIMIT)
        self._listing = paragraph(style=SMALL)
        self._spread = Line(tr("The spread"), "+3 +2 +2 +1 +1", limit=PHRASE_LIMIT)
        self._tracks = [_TrackRow(number) for number in range(1, MOST_TRACKS + 1)]
        self._several = Toggle(tr("One hit may mark several boxes"))
        self._names.textChanged.connect(self._list_names)
        super().__init__(
            parent,
            tr("The dials"),
            paragraph(
                tr("Every sheet in the campaign follows these. A rating that drops out is kept aside.")
            ),
            self._preset,
            column(
                caption(tr("Approaches or skills, with commas between")), self._names, self._listing, gap=3
            ),
            column(caption(tr("A new character's ratings; the rest are +0")), self._spread, gap=3),
            column(caption(tr("Stress tracks")), *(track.layout for track in self._tracks), gap=3),
            self._several,
            width=640,
        )
        self._show(host.state.dials)
        for box in self.findChildren(Line):
            box.textEdited.connect(self._depart)
        self._several.clicked.connect(self._depart)
        self.ask(host, tr("Set the dials"))

    def answer(self) -> Move:
        unchanged = self._names.text() == self._names.given
        dials = Dials(
            approaches=self._dials.approaches if unchanged else read_names(self._names.text()),
            spread=read_numbers(self._spread.text()),
            tracks=[track for line in self._tracks if (track := line.read())],
            several_boxes=self._several.isChecked(),
        )
        return SetDials(dials=dials)

    def _show(self, dials: Dials) -> None:
        self._dials = dials
        self._preset.set(dials.preset)
        _fill(self._names, ", ".join(str(method_name(approach)) for approach in dials.approaches))
        _fill(self._spread, " ".join(map(signed, dials.spread)))
        for place, line in enumerate(self._tracks):
            line.show(dials.tracks[place] if place < len(dials.tracks) else None)
        self._several.set(dials.several_boxes)

    def _list_names(self, text: str) -> None:
        """A list too long for its box is also written out."""
        self._listing.set(text if len(text) > 80 else "")

    def _depart(self) -> None:
        self._preset.set(None)
