"""Keys by their place, so that H is still H under a Russian, Greek or Arabic layout."""

import sys

from PySide6.QtGui import QKeyEvent

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_BY_SCAN_CODE = {code: key for first, keys in _ROWS.items() for code, key in enumerate(keys, first)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\rLJ'K;\\,/NM."))
_X11_OFFSET = 8
# From the end of the Latin blocks to the end of Unicode. Qt's codes for Esc, F1 and so on lie beyond.
_OTHER_SCRIPTS = range(0x250, 0x110000)


def latin_key(event: QKeyEvent) -> int:
    """The event's key, or for a letter of another script the key in its place on a US keyboard."""
    if event.key() not in _OTHER_SCRIPTS:
        return event.key()
    if sys.platform == "darwin":
        key = _BY_MAC_CODE.get(event.nativeVirtualKey())
    else:
        key = _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET))
    return ord(key) if key else event.key()
