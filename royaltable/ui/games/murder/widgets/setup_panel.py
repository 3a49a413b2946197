"""The choices that are made before a deal."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.murder.terms import PRESETS, HiddenGun, Medium, Preset, preset_of
from royaltable.messages import tr
from royaltable.ui.games.murder.host import MurderHost
from royaltable.ui.games.murder.options import configure, gun_lengths, speech_lengths
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.choices import Choice, Select, Switch
from royaltable.ui.kit.widgets.label import caption, paragraph
from royaltable.ui.kit.widgets.layout import column


class SetupPanel(QWidget):
    def __init__(self, host: MurderHost) -> None:
        super().__init__()
        self._host = host
        media: dict[Medium, str] = {"screen": tr("On screen"), "paper": tr("On paper")}
        hidden_gun: dict[HiddenGun, str] = {
            "deadly": tr("Naming a hidden gun is deadly"),
            "deadly_unless_fired": tr("It is deadly, unless it just fired"),
            "parry": tr("A hidden gun parries the knife"),
        }
        presets: dict[Preset, str] = {"as_written": tr("As written"), "lively": tr("Lively")}
        self._medium = Choice(tr("Slips"), media, partial(configure, host, "medium"))
        self._advice = paragraph(style=SMALL)
        self._preset = Choice(tr("Rules"), presets, self._use_preset)
        self._about_preset = paragraph(style=SMALL)
        self._hidden_gun = Select(tr("Hidden gun"), hidden_gun, partial(self._rule, "hidden_gun"))
        self._bullet = Switch(tr("One bullet a game"), self._use_one_bullet, tr("Otherwise, one each round."))
        self._restless = Switch(
            tr("Restless Murderer"),
            partial(self._rule, "restless"),
            tr("After two rounds of nothing but Innocent, the Murderer must name someone."),
        )
        self._scoring = Switch(
            tr("Keep score"),
            partial(configure, host, "scoring"),
            tr("The Murderer gains a point for each dead player, and loses one for each living."),
        )
        self._speech = Select(
            tr("Speakers’ timer"), speech_lengths(), partial(configure, host, "speech_seconds")
        )
        self._countdown = Select(
            tr("Gun’s countdown"), gun_lengths(), partial(configure, host, "gun_seconds")
        )
        slips = (caption(tr("Slips")), self._medium, self._advice)
        rules = (caption(tr("Rules")), self._preset, self._about_preset, self._hidden_gun)
        timers = (caption(tr("Timers")), self._speech, self._countdown)
        column(*slips, 6, *rules, self._bullet, self._restless, self._scoring, 6, *timers, gap=5, on=self)

    def refresh(self) -> None:
        view = self._host.view
        setup = view.setup
        self._medium.set(setup.medium)
        if view.on_paper:
            self._advice.set(
                tr("Faster at a big table. Print the slips, and enter what is revealed."), "muted"
            )
        elif view.present and view.present.keys() <= self._host.on_phones:
            self._advice.set(tr("Everyone draws and writes on a phone."), "muted")
        else:
            self._advice.set(tr("The laptop goes round. Turn off any TV that mirrors it."), "gold_text")
        preset = preset_of(setup.rules)
        about = {
            "as_written": tr("The original rules, best for 4 to 6 players."),
            "lively": tr("Nobody can lie low. Good for big tables."),
        }
        self._preset.set(preset)
        self._about_preset.set(about.get(preset or "", tr("Your own mix of the switches below.")))
        self._hidden_gun.set(setup.rules.hidden_gun)
        self._bullet.set(setup.rules.bullets == "one")
        self._restless.set(setup.rules.restless)
        self._scoring.set(setup.scoring)
        self._speech.set(setup.speech_seconds)
        self._countdown.set(setup.gun_seconds)

    def _use_preset(self, name: Preset) -> None:
        configure(self._host, "rules", PRESETS[name])

    def _use_one_bullet(self, one: bool) -> None:
        self._rule("bullets", "one" if one else "per_round")

    def _rule(self, switch: str, value: object) -> None:
        configure(self._host, "rules", self._host.view.setup.rules.model_copy(update={switch: value}))
