"""The open roll: both sides, the chances of an invoke, and the ways to settle it."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from royaltable.core.text import signed
from royaltable.dice.chances import percent
from royaltable.errors import Refused
from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.invokes import UseStunt, players_role, prospect
from royaltable.games.fate.commands.results import Settle, names_an_aspect, results
from royaltable.games.fate.commands.rolls import AdjustTotal, DropRoll, EnterDice, SetAction, fits
from royaltable.games.fate.state import Roll
from royaltable.games.fate.terms import ROLES, Role, faces_for, read_dice, rung
from royaltable.messages import tr
from royaltable.ui.games.fate.drawing import OUTCOME_TONES
from royaltable.ui.games.fate.roll_draft import RollDraft, action_names
from royaltable.ui.games.fate.widgets.side_tile import SideTile
from royaltable.ui.games.fate.widgets.tiles import Pill
from royaltable.ui.kit.paint.type import SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Pressable, icon_button
from royaltable.ui.kit.widgets.choices import Choice, Select
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row
from royaltable.ui.kit.widgets.tile import steady


class RollPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft, self._host = draft, draft.host
        self._asked: Entry | None = None
        self._action = Choice(tr("Action"), action_names(), draft.choose_action, small=True)
        self._sides = {role: SideTile(partial(draft.choose_role, role)) for role in ROLES}
        drop = icon_button(tr("Drop the roll"), "close", draft.doing(DropRoll()))
        self._aim: Select[str] = Select(tr("The advantage is on"), {}, self._aim_at)
        self._stunts = Keyed(row(gap=3), self._make_stunt)
        self._hint = steady(Label("", SMALL, "muted"))
        self._goal = steady(Label("", SMALL, "muted"))
        self._effect = Choice(tr("Next invoke"), {False: "", True: ""}, draft.choose_reroll, small=True)
        self._verdict = steady(Label("", Type(14, bold=True)))
        self.name = Entry(tr("Name of the aspect or boost"), self._settle_as)
        self._other = Button("", partial(self._settle, 1))
        self._gold = Button("", partial(self._settle, 0), "gold")
        extras = row((self._aim, 2), self._stunts.layout, (self._hint, 1), gap=4)
        extras.addStrut(px(28))
        self._settling = group(
            column(
                extras,
                row((self._goal, 1), self._effect),
                self._verdict,
                row((self.name, 9), STRETCH, self._other, self._gold, gap=4),
                gap=3,
            )
        )
        self._asking = steady(Label("", STRONG))
        totals = Choice(
            tr("Dice total"), {total: signed(total) for total in range(-4, 5)}, self._enter_total, small=True
        )
        self.faces = Entry(tr("The faces rolled"), self._enter_faces, tr("Or type them: +-0+"))
        instead = Button(tr("Let the app roll"), draft.doing(EnterDice(faces=None)), "gold")
        self._entering = group(column(4, self._asking, totals, 4, row((self.faces, 1), instead), gap=6))
        sides = [(row((self._sides[role], 1), *self._steppers(role), gap=2), 1) for role in ROLES]
        column(row((self._action, 1), drop), *sides, self._settling, self._entering, gap=4, on=self)

    def refresh(self) -> None:
        roll, view = self._host.state.open_roll(), self._host.view.roll
        assert view
        self._action.set(roll.action)
        for role, side in zip(ROLES, (view.actor, view.opposition), strict=True):
            total = "" if side.total is None else rung(side.total)
            tip = "\n".join(
                filter(None, (side.working, tr("Click to make the next invokes count for this side.")))
            )
            look = (side, roll.side(role).who is not None, role == self._draft.role)
            self._sides[role].show_look(look, tr("Side of {name}: {total}", name=side.name, total=total), tip)
        if self.isHidden():
            self._asked = None
            self.name.clear()
        if self.faces.hasFocus() and not roll.waiting:
            self.setFocus()
        self._settling.setHidden(bool(roll.waiting))
        self._entering.setVisible(bool(roll.waiting))
        if roll.waiting:
            self._asking.set(
                tr("What do the dice of {name} add up to?", name=self._draft.side_name(roll.waiting))
            )
            self._ask(self.faces)
        else:
            self._verdict.set(view.verdict, OUTCOME_TONES[view.outcome])
            self._show_extras(roll)
            self._show_chances(roll)
            self._show_results(roll)

    def _steppers(self, role: Role) -> list[Button]:
        name = tr("Acting side") if role == "actor" else tr("Opposing side")
        less = icon_button(
            tr("{side}: −1", side=name), "minus", self._draft.doing(AdjustTotal(role=role, by=-1))
        )
        more = icon_button(
            tr("{side}: +1, as for a helper", side=name),
            "plus",
            self._draft.doing(AdjustTotal(role=role, by=1)),
        )
        return [less, more]

    def _show_extras(self, roll: Roll) -> None:
        state, stunts = self._host.state, {}
        for role in ROLES:
            side = roll.side(role)
            actor = state.actor(side.who) if side.who else None
            if actor and (isinstance(actor, Character) or not self._host.secrets_hidden):
                for stunt in actor.stunts:
                    if fits(stunt, roll, role) or not (stunt.bonus or stunt.used):
                        stunts[actor.id, stunt.id] = (stunt, roll.uses(stunt.id))
        for pill, (stunt, used) in zip(self._stunts.sync(stunts), stunts.values(), strict=True):
            words = f"+2 {stunt.name}" if stunt.bonus else stunt.name
            pill.show_look(
                (words, used, False), tr("Stunt: {name}", name=stunt.name), f"{stunt.name}\n{stunt.rule}"
            )
        aiming = roll.action == "advantage"
        self._aim.setVisible(aiming)
        if aiming or stunts:
            self._hint.set("", "muted")
        elif roll.action == "attack" and roll.opposition.who is None:
            self._hint.set(tr("Who is attacked? Click their crossed swords."), "gold_text")
        else:
            self._hint.set(tr("Click an aspect to invoke it. Free invokes go first."), "muted")
        if aiming:
            known = {a.id: tr("On “{text}”", text=a.text) for _, a in self._draft.in_sight() if not a.boost}
            unseen = (
                {roll.aspect: tr("On a hidden aspect")} if roll.aspect and roll.aspect not in known else {}
            )
            self._aim.offer({"": tr("A new aspect"), **known, **unseen})
            self._aim.set(roll.aspect or "")

    def _show_chances(self, roll: Roll) -> None:
        role = self._draft.role or players_role(self._host.state, roll)
        goal, with_bonus, with_reroll = prospect(roll, role)
        self._goal.set(tr("Chance {goal}, {name}", goal=goal, name=self._draft.side_name(role)))
        reroll = tr("Reroll") if with_reroll is None else tr("Reroll: {chance}", chance=percent(with_reroll))
        self._effect.offer({False: f"+2: {percent(with_bonus)}", True: reroll})
        self._effect.buttons[True].block(
            tr("A fixed difficulty has no dice.") if with_reroll is None else None
        )
        self._effect.set(self._draft.reroll)

    def _show_results(self, roll: Roll) -> None:
        usual, *others = options = results(self._host.state, roll)
        self._gold.set(usual.label, tip=usual.words)
        self._other.setVisible(bool(others))
        if others:
            self._other.set(others[0].label, tip=others[0].words)
        aspect = any(names_an_aspect(roll, result) for result in options)
        self.name.setPlaceholderText(tr("Name the aspect") if aspect else tr("Name the boost"))
        self.name.setVisible(aspect or any(result.boost_for for result in options))
        # Someone who is playing by keyboard keeps their place, in case they want to invoke.
        by_mouse = not isinstance(QApplication.focusWidget(), Pressable)
        self._ask(self.name if by_mouse and names_an_aspect(roll, usual) else None)

    def _ask(self, box: Entry | None) -> None:
        """Give a box the focus as it becomes needed, but only once, so that Esc can leave it."""
        if box and box is not self._asked:
            box.setFocus()
        self._asked = box

    def _make_stunt(self, key: tuple[str, str]) -> Pill:
        return Pill(self._draft.doing(UseStunt(who=key[0], stunt=key[1])))

    def _aim_at(self, aspect: str) -> None:
        self._host.do(SetAction(action="advantage", aspect=aspect or None))

    def _settle(self, choice: int) -> None:
        if self._host.do(Settle(choice=choice, name=self.name.text())):
            self.name.clear()
        else:
            self.name.setFocus()

    def _settle_as(self, name: str) -> bool:
        return self._host.do(Settle(name=name))

    def _enter_total(self, total: int) -> None:
        self._host.do(EnterDice(faces=faces_for(total)))

    def _enter_faces(self, text: str) -> bool:
        try:
            return self._host.do(EnterDice(faces=read_dice(text)))
        except Refused as refusal:
            self._host.notify(str(refusal))
            return False
