"""The open roll: both sides, the chances of an invoke, and the ways to settle it."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from royaltable.core.dice_request import DiceRequest
from royaltable.core.text import PHRASE_LIMIT
from royaltable.dice.chances import percent
from royaltable.games.fate.commands.invokes import UseStunt
from royaltable.games.fate.commands.results import Settle, choice_that_names, names_an_aspect, results
from royaltable.games.fate.commands.rolls import AdjustTotal, DropRoll, EnterDice, SetAction
from royaltable.games.fate.defaults import bystanders, shown_role
from royaltable.games.fate.matters import Roll
from royaltable.games.fate.odds import odds, prospect
from royaltable.games.fate.terms import ACTION_NAMES, ROLES, Role, rung, shift_count
from royaltable.messages import tr
from royaltable.ui.frame.dice_entry import DiceEntry
from royaltable.ui.games.fate.drawing import OUTCOME_TONES, in_words
from royaltable.ui.games.fate.menus import helpers_menu
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.side_tile import SideLook, SideTile
from royaltable.ui.games.fate.widgets.tiles import Pill, PillLook, gold_button
from royaltable.ui.kit.paint.type import SMALL, Type
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Pressable, icon_button
from royaltable.ui.kit.widgets.choices import Choice, Select
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, OnDemand, column, group, row
from royaltable.ui.kit.widgets.menus import pop_up
from royaltable.ui.kit.widgets.tile import steady


class RollPanel(QWidget):
    _roll: Roll
    gold: Button

    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft, self._host = draft, draft.host
        self._asked = False
        self._action = Choice(tr("Action"), in_words(ACTION_NAMES), draft.choose_action, small=True)
        self._sides = {role: SideTile(partial(draft.choose_role, role)) for role in ROLES}
        self._drop = icon_button(tr("Drop the roll"), "close")
        self._steppers: dict[tuple[Role, int], Button] = {
            ("actor", -1): icon_button(tr("Acting side: −1"), "minus"),
            ("actor", 1): icon_button(tr("Acting side: +1"), "plus"),
            ("opposition", -1): icon_button(tr("Opposing side: −1"), "minus"),
            ("opposition", 1): icon_button(tr("Opposing side: +1"), "plus"),
        }
        for stepper in self._steppers.values():
            stepper.repeats = True
        self._aim = OnDemand(partial(Select[str], tr("The advantage is on"), {}, self._aim_at), across=True)
        self._stunts = Keyed[str, Pill](row(gap=3), lambda _: Pill(None))
        self._hint = steady(Label("", SMALL, "muted"))
        self._goal = steady(Label("", SMALL, "muted", smallest=10))
        self._effect = Choice(tr("Next invoke"), {False: "", True: ""}, draft.choose_reroll, small=True)
        self._verdict = steady(Label("", Type(14, bold=True), smallest=11))
        self.name = Entry(tr("Name of the aspect or boost"), self._settle_as, limit=PHRASE_LIMIT)
        self._other = Button("", partial(self._settle, 1))
        self._usual = gold_button("", partial(self._settle, 0))
        self._help = icon_button(tr("Name a helper"), "person", self._offer_help)
        extras = group(row((self._aim.place, 2), self._stunts.layout, (self._hint, 1), self._help, gap=4))
        bound(extras, QWidget.setMinimumHeight, 28)
        self._settling = group(
            column(
                extras,
                row((self._goal, 1), self._effect),
                self._verdict,
                row((self.name, 9), STRETCH, self._other, self._usual, gap=4),
                gap=3,
            )
        )
        self._instead = gold_button(tr("Let the app roll"))
        self._dice = OnDemand(partial(DiceEntry, self._host, _enter_dice, self._instead))
        sides = [
            (row((self._sides[role], 1), self._steppers[role, -1], self._steppers[role, 1], gap=2), 1)
            for role in ROLES
        ]
        column(row((self._action, 1), self._drop), *sides, self._settling, self._dice.place, gap=4, on=self)

    def refresh(self) -> None:
        host, roll, view = self._host, self._host.state.roll, self._host.view.roll
        assert roll
        assert view
        self._roll = roll
        self._action.set(roll.action)
        for action, button in self._action.buttons.items():
            host.bind(
                button, SetAction(roll=roll.id, action=action), partial(self._draft.choose_action, action)
            )
        host.bind(self._drop, DropRoll(roll=roll.id))
        for (role, by), button in self._steppers.items():
            host.bind(button, AdjustTotal(roll=roll.id, role=role, by=by))
        advice = tr("Click to make the next invokes count for this side.")
        for role, side in zip(ROLES, (view.actor, view.opposition), strict=True):
            total = "" if side.total is None else rung(side.total)
            name = tr("Side of {name}: {total}", name=side.name, total=total)
            tip = f"{side.working}\n{advice}" if side.working else advice
            self._sides[role].show_look(SideLook(side, role == self._draft.role), name, tip)
        if self.isHidden():
            self._asked = False
            self.name.clear()
        if self._dice.made and (self.isHidden() or roll.request is None):
            self._dice.made.set(None)
        self._settling.setHidden(roll.request is not None)
        if request := roll.request:
            name = host.state.short_name(host.state.actor(request.character))
            mine = not host.moved_by_phone and request.character not in host.on_phones
            self._dice.widget.set(request, tr("What do the dice of {name} add up to?", name=name), focus=mine)
            host.bind(self._instead, EnterDice(request=request.id, faces=None))
            self.gold, self._asked = self._instead, False
        else:
            self.gold = self._usual
            self._verdict.set(str(view.verdict), OUTCOME_TONES[view.outcome])
            self._show_extras(roll)
            self._show_chances(roll)
            self._show_results(roll)

    def _show_extras(self, roll: Roll) -> None:
        sight = sight_of(self._host)
        stunts = sight.roll_stunts(roll)
        for pill, (actor, stunt) in zip(self._stunts.sync(s.id for _, s in stunts), stunts, strict=True):
            look = PillLook(f"+2 {stunt.name}" if stunt.kind == "bonus" else stunt.name, roll.uses(stunt.id))
            pill.show_look(look, tr("Stunt: {name}", name=stunt.name), f"{stunt.name}\n{stunt.rule}")
            self._host.bind(pill, UseStunt(character=actor.id, stunt=stunt.id, roll=roll.id))
        self._help.block(None if bystanders(self._host.state, roll) else tr("Nobody is free to help."))
        aiming = roll.action == "advantage"
        if aim := self._aim.when(aiming):
            aim.setVisible(aiming)
        if aiming or stunts:
            self._hint.set("", "muted")
        elif roll.action == "attack" and roll.opposition.character is None:
            self._hint.set(tr("Who is attacked? Click their crossed swords."), "gold_text")
        else:
            self._hint.set(tr("Click an aspect to invoke it. Free invokes go first."), "muted")
        if aiming:
            known = {a.id: tr("On “{text}”", text=a.words) for _, a in sight.in_play() if not a.boost}
            unseen = (
                {roll.aspect: tr("On a hidden aspect")} if roll.aspect and roll.aspect not in known else {}
            )
            self._aim.widget.offer({"": tr("A new aspect"), **known, **unseen})
            self._aim.widget.set(roll.aspect or "")

    def _show_chances(self, roll: Roll) -> None:
        state = self._host.state
        role = self._draft.role or shown_role(state, roll)
        chances, name = prospect(roll, role), self._draft.side_name(role)
        goals = {
            "succeed": tr("Chance to succeed, {name}", name=name),
            "style": tr("Chance for style, {name}", name=name),
            "better": tr("Chance to do better, {name}", name=name),
            "soften": tr("Softening the hit, {name}", name=name),
        }
        sentence = str(odds(state, roll, role))
        self._goal.set(goals[chances.goal], tip=sentence)
        with_reroll, gain = chances.with_reroll, percent(chances.with_bonus)
        if chances.goal == "soften":
            gain = tr("saves {shifts}", shifts=shift_count(chances.saved))
        reroll = tr("Reroll") if with_reroll is None else tr("Reroll: {chance}", chance=percent(with_reroll))
        self._effect.offer({False: f"+2: {gain}", True: reroll})
        self._effect.buttons[True].block(
            tr("A fixed difficulty has no dice.") if with_reroll is None else None
        )
        for button in self._effect.buttons.values():
            button.describe(button.accessibleName(), sentence)
        self._effect.set(self._draft.reroll)

    def _show_results(self, roll: Roll) -> None:
        usual, *others = options = results(self._host.state, roll)
        self._usual.set(str(usual.label), tip=str(usual.words))
        self._other.setVisible(bool(others))
        if others:
            self._other.set(str(others[0].label), tip=str(others[0].words))
        aspect = any(names_an_aspect(roll, result) for result in options)
        # Beside two buttons, the box has room for one word.
        hints = (tr("Name the aspect"), tr("Aspect")) if aspect else (tr("Name the boost"), tr("Boost"))
        self.name.setPlaceholderText(roll.name or hints[bool(others)])
        typing = self._host.moved_by_phone and self.name.hasFocus()
        self.name.setVisible(typing or aspect or any(result.boost_for for result in options))
        # Someone who is playing by keyboard keeps their place, in case they want to invoke.
        by_mouse = not isinstance(QApplication.focusWidget(), Pressable)
        needed = by_mouse and names_an_aspect(roll, usual)
        # The box takes the focus only once, so that Esc can leave it.
        if needed and not (self._asked or self._host.moved_by_phone or roll.name):
            self.name.setFocus()
        self._asked = needed

    def _offer_help(self) -> None:
        pop_up(self._help, helpers_menu(self._host, self._roll))

    def _aim_at(self, aspect: str) -> None:
        self._host.do(SetAction(roll=self._roll.id, action="advantage", aspect=aspect or None))

    def _settle(self, choice: int) -> None:
        if self._host.do(Settle(roll=self._roll.id, choice=choice, name=self.name.text())):
            self.name.clear()
        else:
            self.name.setFocus()

    def _settle_as(self, name: str) -> bool:
        choice = choice_that_names(self._host.state, self._roll)
        return self._host.do(Settle(roll=self._roll.id, choice=choice, name=name))


def _enter_dice(request: DiceRequest, faces: list[int]) -> EnterDice:
    return EnterDice(request=request.id, faces=faces)
