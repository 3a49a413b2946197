"""One character, as other programs would save her."""

import json

ASPECTS = ["Last Pilot of the Night Ferry", "Owes the River a Soul", "Tam & I Never Tell"]
RATINGS = {"careful": 1, "clever": 2, "flashy": 0, "forceful": 1, "quick": 3, "sneaky": 2}
STUNT = "Because I grew up in fog, I get +2 when I Quickly defend unseen."


def saved(folder, document, name="sheet.json"):
    path = folder / name
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def block(kind, label, value="", **meta):
    return {"type": kind, "label": label, "value": value, "meta": meta}


def track(label, *worths):
    return block("SlotTracker", label, [{"label": str(worth), "checked": False} for worth in worths])


def fari_sections(ratings=None):
    ratings = ratings or {key.title(): rating for key, rating in RATINGS.items()}
    written = [ASPECTS[0], f"<b>{ASPECTS[1]}</b><br>", "", "Tam &amp; I Never Tell", ""]
    return {
        "Aspects": [block("Text", "Aspect", text) for text in written],
        "Stunts &amp; Extras": [
            block("Text", "Stunt #1", f"<b>Fog Sense:</b> {STUNT}"),
            block("Text", "Stunt #2"),
        ],
        "Other": [block("Text", "Notes", "She is the drowned queen")],
        "Fate Points": [block("PointCounter", "Fate Points", "1", isMainPointCounter=True, max="2")],
        "Stress": [track("Stress", 1, 2, 3)],
        "Consequences": [
            block("Text", label, text, checked=False)
            for label, text in (("Mild", ""), ("Moderate", "Cracked Ribs"), ("Severe", ""))
        ],
        "Approaches": [block("Skill", label, str(rating or "")) for label, rating in ratings.items()],
    }


def fari(version=6, sections=None, name="Marisol"):
    if version < 3:
        return {
            "name": name,
            "version": version,
            "aspects": [{"name": "Aspect", "value": text} for text in ASPECTS],
            "skills": [{"name": key.title(), "value": str(rating)} for key, rating in RATINGS.items()],
            "stunts": [{"name": "Fog Sense", "value": STUNT}],
            "stressTracks": [
                {"name": "Stress", "value": [False] * 3 if version == 1 else track("", 1, 2, 3)["value"]}
            ],
            "consequences": [{"name": "Mild", "value": ""}, {"name": "Moderate", "value": "Cracked Ribs"}],
            "refresh": 2,
            "fatePoints": 1,
        }
    parts = [{"label": label, "blocks": blocks} for label, blocks in (sections or fari_sections()).items()]
    page = {
        3: {"sections": parts},
        4: {"sections": {"left": parts[:4], "right": parts[4:]}},
    }.get(version, {"rows": [{"columns": [{"sections": parts[:4]}, {"sections": parts[4:]}]}]})
    return {"name": name, "version": version, "pages": [{"label": "Character", **page}]}


def foundry(key="system", **changes):
    def keyed(*things):
        return {f"a2V5{place}": thing for place, thing in enumerate(things)}

    system = {
        "details": {
            "fatePoints": {"current": 1, "refresh": 2},
            "description": {"value": "<p>Tall, and always damp.</p>"},
            "notes": {"value": "<p>She is the drowned queen</p>", "GM": True},
        },
        "aspects": keyed(
            {"name": "Other 1", "value": ASPECTS[2]},
            {"name": "Trouble", "value": ASPECTS[1]},
            {"name": "High Concept", "value": ASPECTS[0]},
        ),
        "skills": keyed(*({"name": name.title(), "rank": rank} for name, rank in RATINGS.items())),
        "stunts": keyed(
            {"name": "Fog Sense", "description": STUNT, "linked_skill": "Quick", "bonus": 2, "defend": True}
        ),
        "tracks": keyed(
            {"name": "Stress", "enabled": True, "boxes": 3, "box_values": [False] * 3, "aspect": "No"},
            {"name": "Mild", "enabled": True, "harm_can_absorb": 2, "aspect": "Defined When Marked"},
            {"name": "Mild 2", "enabled": False, "harm_can_absorb": 2, "aspect": {"name": "Unused"}},
            {"name": "Moderate", "enabled": True, "harm_can_absorb": 4, "aspect": {"name": "Cracked Ribs"}},
        ),
    }
    return {"name": "Marisol", "type": "fate-core-official", key: system | changes}
