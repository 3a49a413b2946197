"""macOS slows an app whose windows are covered, and a chime would then come ten seconds late."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

# NSActivityUserInitiatedAllowingIdleSystemSleep
_USER_INITIATED = 0x00EFFFFF


class Runtime:
    """As much of Objective-C as it takes to send a message. Every argument is one machine word."""

    def __init__(self) -> None:
        ctypes.CDLL("/System/Library/Frameworks/Foundation.framework/Foundation")
        self._objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        self._objc.objc_getClass.restype = self._objc.sel_registerName.restype = ctypes.c_void_p

    def send(self, receiver: int | str, selector: str, *arguments: int | bytes) -> int:
        """To an object, or to the class of that name."""
        target = self._objc.objc_getClass(receiver.encode()) if isinstance(receiver, str) else receiver
        # Apple silicon needs the exact number of arguments declared.
        shape = ctypes.CFUNCTYPE(ctypes.c_void_p, *[ctypes.c_void_p] * (2 + len(arguments)))
        call: Callable[..., int] = shape(("objc_msgSend", self._objc))
        return call(target, self._objc.sel_registerName(selector.encode()), *arguments)


@cache
def runtime() -> Runtime | None:
    return Runtime() if sys.platform == "darwin" else None


class Activity:
    """Keeps the app from napping for as long as it is held. The computer may still sleep."""

    def __init__(self) -> None:
        self._token: int | None = None

    def hold(self, held: bool) -> None:
        if held == (self._token is not None) or not (objc := runtime()):
            return
        process = objc.send("NSProcessInfo", "processInfo")
        if self._token is None:
            reason = objc.send("NSString", "stringWithUTF8String:", b"A timer is running")
            token = objc.send(process, "beginActivityWithOptions:reason:", _USER_INITIATED, reason)
            self._token = objc.send(token, "retain")
        else:
            objc.send(process, "endActivity:", self._token)
            objc.send(self._token, "release")
            self._token = None
