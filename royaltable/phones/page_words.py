"""The few words that the phones' page says for itself, by the keys that it knows them by."""

from royaltable.messages import Message, msg

PAGE_WORDS: dict[str, Message] = {
    "welcome": msg("Join the table"),
    "where": msg("The code is on the table screen, and under Phones on the laptop."),
    "code": msg("Code"),
    "join": msg("Join"),
    "no_code": msg("Type the code first."),
    "turned_away": msg("You cannot join just now"),
    "stale": msg("The laptop is not answering, so this may be out of date. Still trying…"),
    "unanswered": msg("The laptop did not answer. Check whether that was done before you try again."),
    "blank": msg("blank"),
    "success": msg("a success"),
    "miss": msg("a miss"),
    "dropped": msg("dropped"),
    "aced": msg("rolled again"),
}
