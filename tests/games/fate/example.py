"""Four pupils of a school of magic, in the middle of a bad night in the library."""

from royaltable.games.fate.commands.aspects import AddAspect, HideAspect, WriteAspect
from royaltable.games.fate.commands.characters import (
    AddCharacters,
    DescribeCharacter,
    DescribeWorld,
    UseSpread,
)
from royaltable.games.fate.commands.harm import Absorb
from royaltable.games.fate.commands.invokes import UseStunt
from royaltable.games.fate.commands.opposition import AddFoe, DescribeFoe, StageFoe
from royaltable.games.fate.commands.points import AnswerCompel, OfferCompel
from royaltable.games.fate.commands.preparation import DescribeScene, PrepareScene
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import EnterDice, StartRoll
from royaltable.games.fate.commands.scenes import Begin, EndScene
from royaltable.games.fate.commands.struggles import NextTurn, Reorder, StartConflict
from royaltable.games.fate.commands.zones import AddZone, EnterZone
from tests.games.fate.table import write_stunt

PREMISE = (
    "A school of magic in a lighthouse that the sea left behind. There is no list of spells: say what you "
    "cast, and how. A ward is Careful, a riddle Clever, an illusion Flashy, a blast Forceful, a blink Quick "
    "and a hex Sneaky."
)
PUPILS = {
    "Ann": (
        "Wren Tallow",
        "Ink to the elbows, and three books behind her back.",
        "scholar",
        ["Scholarship Girl Who Reads Ahead", "Must Open Every Locked Book", "I Do Osric's Homework"],
        [
            ("Marginal Gloss", "I cast from a book that is open before me", ("clever", "advantage")),
            ("Ask the Index", "make any book tell me one true thing", None),
        ],
    ),
    "Bo": (
        "Osric Vane",
        "Too tall for his robes, and faintly smoking.",
        "bruiser",
        ["Seventh Son of a Storm Witch", "Thunders When Embarrassed", "Nobody Picks on Pim"],
        [("Pocket Squall", "I have room to swing the wind", ("forceful", "attack"))],
    ),
    "Cy": (
        "Pim Underhay",
        "Small, quick, and usually somewhere else.",
        "daredevil",
        ["First-Year Broom Courier", "Never Learned to Land", "Isolde Knows My Secret"],
        [("Blink Step", "I can see somewhere else to be", ("quick", "defend"))],
    ),
    "Di": (
        "Isolde Marsh",
        "Her shadow arrives a moment after she does.",
        "shadow",
        ["Prefect with a Borrowed Shadow", "The Shadow Wants Paying", "Wren Is My Only Rival"],
        [
            ("Hush Hex", "a teacher is listening", ("sneaky", "overcome")),
            ("Send the Shadow", "be seen somewhere that I am not", None),
        ],
    ),
}


def play(session):
    do = session.do
    do(DescribeWorld(part="title", text="Saltwick Academy"))
    do(DescribeWorld(part="premise", text=PREMISE))
    do(DescribeWorld(part="notes", text="The Headmistress sent the sea away, and it is on its way back."))
    do(AddAspect(scene=None, text="Spells Remember Who Cast Them"))
    _enrol(session)
    library = _prepare(session)
    do(DescribeScene(scene=session.state.scene.id, part="title", text="Supper, and a Dare"))
    do(Begin())
    wren, osric, pim, isolde = session.state.players
    _compel(session, pim, "through the refectory window")
    do(EndScene())
    do(DescribeScene(scene=session.state.scene.id, part="title", text="Past the Porter"))
    _roll(session, [1, 0, 0, -1], character=isolde.id, method="sneaky")
    do(Settle(roll=session.state.roll.id))
    _compel(session, wren, "she cannot pass the library door")
    do(EndScene(following=library))

    stacks, gallery = session.state.scene.zones
    books, warden, _ = session.state.scene.foes
    for character, zone in (
        (wren, stacks),
        (osric, stacks),
        (books, stacks),
        (pim, gallery),
        (isolde, gallery),
    ):
        do(EnterZone(character=character.id, zone=zone.id))
    do(StartConflict())
    do(Reorder(character=warden.id, place=3))
    _roll(session, [1, 1, 0, 0], character=pim.id, method="quick", action="advantage")
    do(Settle(roll=session.state.roll.id, name="Ladders Spinning Loose", on=gallery.id))
    do(NextTurn())
    _roll(
        session,
        [1, 0, 0, 0],
        [0, 0, -1, 0],
        character=isolde.id,
        method="sneaky",
        action="attack",
        opponent=warden.id,
    )
    do(Settle(roll=session.state.roll.id))
    do(Absorb(hit=session.state.hit.id, boxes=[2], consequences=[("mild", "Tangled in a Shadow")]))
    do(NextTurn())
    _roll(session, [1, 0, 0, 0], character=wren.id, method="clever", action="advantage", difficulty=5)
    do(UseStunt(character=wren.id, stunt=wren.stunts[0].id, roll=session.state.roll.id))
    do(Settle(roll=session.state.roll.id, name="Its True Shelf Mark"))
    do(NextTurn())
    _roll(
        session,
        [1, 0, 0, 0],
        [0, 0, 0, 0],
        character=warden.id,
        method="forceful",
        action="attack",
        opponent=osric.id,
    )
    do(Settle(roll=session.state.roll.id))
    do(Absorb(hit=session.state.hit.id, boxes=[1], consequences=[("mild", "Stamped OVERDUE")]))
    do(NextTurn())
    _roll(
        session,
        [0, -1, 0, -1],
        [1, 0, 0, 0],
        character=osric.id,
        method="forceful",
        action="attack",
        opponent=books.id,
    )


def _enrol(session):
    session.do(AddCharacters(names=list(PUPILS)))
    for player, (name, look, spread, aspects, stunts) in zip(
        session.state.players, PUPILS.values(), strict=True
    ):
        session.do(DescribeCharacter(player=player.id, part="character", text=name))
        session.do(DescribeCharacter(player=player.id, part="description", text=look))
        session.do(UseSpread(character=player.id, spread=spread))
        for slot, text in zip(player.aspects, aspects, strict=False):
            session.do(WriteAspect(aspect=slot.id, text=text))
        for stunt, text, bonus in stunts:
            session.do(write_stunt(player.id, stunt, text, bonus))


def _prepare(session):
    do = session.do
    do(PrepareScene(title="The Library After Midnight"))
    do(PrepareScene(title="The Tide in the Cellar"))
    library, cellar = (scene.id for scene in session.state.coming)
    do(DescribeScene(scene=library, part="notes", text="The Warden gives in if the atlas is returned."))
    do(AddAspect(scene=library, text="Shelves That Shuffle"))
    do(AddAspect(scene=library, text="Seawater Behind the Atlases", kind="hidden"))
    do(AddAspect(scene=cellar, text="Rising an Inch a Minute"))
    for zone in ("The Stacks", "The Gallery"):
        do(AddZone(scene=library, name=zone))
    for name, mooks in (("4 biting books", True), ("The Warden", False), ("The Porter", True)):
        do(AddFoe(scene=library, name=name, mooks=mooks))
    books, warden, porter = session.state.coming[0].foes
    do(DescribeFoe(character=books.id, part="good_at", text="Swarming, paper cuts"))
    do(DescribeFoe(character=books.id, part="bad_at", text="Wind, damp"))
    do(WriteAspect(aspect=warden.aspects[0].id, text="Brass Librarian"))
    do(HideAspect(aspect=warden.aspects[0].id, hidden=False))
    do(WriteAspect(aspect=warden.aspects[1].id, text="Cannot Raise Its Voice"))
    do(DescribeFoe(character=warden.id, part="notes", text="Whispers, always. Wants the atlas back."))
    do(AddFoe(scene=None, name="The Headmistress", mooks=False))
    do(StageFoe(character=porter.id, hidden=True))
    return library


def _compel(session, player, complication):
    session.do(OfferCompel(character=player.id, aspect=player.aspects[1].id))
    session.do(AnswerCompel(compel=session.state.compel.id, accept=True, complication=complication))


def _roll(session, *dice, **terms):
    session.do(StartRoll(**terms, real=True))
    for faces in dice:
        session.do(EnterDice(request=session.state.roll.request.id, faces=faces))
