"""Setting up a duel: whom he challenges, and the Virtue that the defender names."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from royaltable.core.faces import read_faces
from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.duels import Duel, defence_obstacle
from royaltable.games.royal_heart.moves import read_successes, seat_of, suitor_of
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Choice, Select
from royaltable.ui.kit.widgets.label import caption, paragraph
from royaltable.ui.kit.widgets.layout import column, group, row


class DuelDialog(Dialog):
    def __init__(self, parent: QWidget, host: CourtHost, challenger: str) -> None:
        court = host.state
        self._host, self._challenger = host, seat_of(court, challenger)
        rivals = [seat for seat in court.present if seat is not self._challenger]
        names = {seat.id: f"{suitor_of(seat).name} ({seat.name})" for seat in rivals}
        self._rival = Select(tr("Defender"), names, self._pick_rival)
        self._virtue = Choice(tr("Virtue"), {v: tr(v.title()) for v in SUITOR_VIRTUES}, self._pick_virtue)
        self._odds = paragraph(tone="text")
        self._faces = [QLineEdit(), QLineEdit()]
        self._successes = [QLineEdit(placeholderText=tr("or successes")) for _ in range(2)]
        typed = group(column(row(*self._faces), row(*self._successes)))
        title = tr("{name} throws down the glove", name=self._challenger.name)
        items = (
            caption(tr("Defender")),
            self._rival,
            caption(tr("The defender names the Virtue")),
            self._virtue,
        )
        super().__init__(parent, title, *items, self._odds, typed)
        typed.setVisible(host.real_dice)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self._fight = self.add_button(tr("Fight"), partial(self.attempt, self._do), "gold")
        able = [seat for seat in rivals if not defence_obstacle(court, self._challenger, seat)]
        self._virtue.set("machismo")
        self._pick_rival((able or rivals)[0].id)

    def _pick_rival(self, player: str) -> None:
        self._rival.set(player)
        self._pick_virtue(self._virtue.value or "machismo")

    def _pick_virtue(self, virtue: SuitorVirtue) -> None:
        self._virtue.set(virtue)
        one, other = self._challenger, seat_of(self._host.state, self._rival.value or "")
        lines = []
        for side, (seat, rival) in enumerate(((one, other), (other, one))):
            dice, chance = (
                suitor_of(seat).virtues.rating(virtue),
                percent(chances.to_outduel(seat, rival, virtue)),
            )
            lines.append(
                tr(
                    "{name} rolls {dice} and wins {chance} of the time.",
                    name=seat.name,
                    dice=dice,
                    chance=chance,
                )
            )
            self._faces[side].setPlaceholderText(tr("{name}'s faces", name=seat.name))
            self._faces[side].setAccessibleName(self._faces[side].placeholderText())
            self._successes[side].setAccessibleName(tr("{name}'s successes", name=seat.name))
        self._odds.set("\n".join(lines))
        self._fight.block(defence_obstacle(self._host.state, one, other))

    def _typed(self, side: int, seat: Seat) -> tuple[list[int] | None, int | None]:
        if text := self._successes[side].text().strip():
            return None, read_successes(text)
        return read_faces(self._faces[side].text(), seat.sides), None

    def _do(self) -> None:
        host, challenger = self._host, self._challenger
        defender = seat_of(host.state, self._rival.value or "")
        duel = Duel(challenger=challenger.id, defender=defender.id, virtue=self._virtue.value or "machismo")
        if host.real_dice:
            first, second = self._typed(0, challenger), self._typed(1, defender)
            duel.faces, duel.successes = (first[0], second[0]), (first[1], second[1])
        host.do_or_raise(duel)
        seats = [seat_of(host.state, player) for player in (challenger.id, defender.id)]
        winners = [seat.name for seat in seats if seat.wooing.last_test and seat.wooing.last_test.passed]
        host.notify(
            tr("{name} wins the duel, and a die.", name=winners[0]) if winners else tr("The duel is a draw.")
        )
