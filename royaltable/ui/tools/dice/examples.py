"""The notation by example, as a menu."""

from collections.abc import Callable
from functools import partial

from royaltable.messages import tr
from royaltable.ui.kit.widgets.menus import Action, Item


def examples(show: Callable[[str], object]) -> list[Item]:
    meanings = {
        "2d6+3": tr("Add a modifier"),
        "2d20kh1": tr("Keep the highest"),
        "2d20kl1": tr("Keep the lowest"),
        "4d6dl1": tr("Drop the lowest"),
        "6d6>=4": tr("Count successes"),
        "3d6!": tr("Explode on the highest face"),
        "10d10!cs>=8": tr("Explode and count successes"),
        "2d6ro1": tr("Reroll ones once"),
        "2d6rr1": tr("Reroll ones every time"),
        "{d8!,d6!}kh1": tr("The better of two rolls"),
        "ceil(d6/2)": tr("Halve, rounding up"),
        "s8": tr("A trait die and a Wild Die"),
        "4dF+2": tr("Fate dice"),
        "3 coins": tr("Count heads"),
    }
    return [Action(f"{meaning}: {text}", partial(show, text)) for text, meaning in meanings.items()]
