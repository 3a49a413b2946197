"""From format 1 to 2: rolls and hits get ids, and no roll is waiting for real dice."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    last_ids = document["last_ids"]

    def update(state: Document) -> None:
        state["requests"] = []
        for character in (*state.get("players", ()), *state.get("foes", ())):
            for matter, prefix in (("roll", "r"), ("hit", "h")):
                if character.get(matter) is not None:
                    last_ids[prefix] = last_ids.get(prefix, 0) + 1
                    character[matter]["id"] = f"{prefix}{last_ids[prefix]}"

    each_state(document, update)
