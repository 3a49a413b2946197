"""On Linux, finds what would make Qt abort and says how to mend it. Uses only the standard library."""

import ctypes
import os
import sys
from pathlib import Path

from royaltable.errors import PlainError
from royaltable.messages import joined, msg

# Each library, with its package for apt, dnf and pacman.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_FOR_X11 = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
_INSTALLERS = (("apt-get", "install", "-y"), ("dnf", "install", "-y"), ("pacman", "-S", "--needed"))

NO_DISPLAY = msg(
    "There is no display to open a window on: {cause}. Run this from a desktop session, or connect with "
    "`ssh -X`. The commands roll, odds, check, recap and --self-test need no display."
)


def prepare(*, needs_display: bool) -> None:
    """Raise a plain error unless Qt can start. Without a display, go offscreen if that will do."""
    if sys.platform != "linux":
        return
    if not _platform():
        if needs_display:
            raise PlainError(NO_DISPLAY.filled(cause=msg("neither DISPLAY nor WAYLAND_DISPLAY is set")))
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if missing := missing_libraries():
        command = install_command(missing)
        remedy = msg("Install the packages that hold them.")
        if command:
            remedy = msg("Install them with:\n  {command}", command=" ".join(command))
        problem = msg("Qt needs system libraries that are missing: {libraries}.", libraries=joined(missing))
        raise PlainError(joined([problem, remedy], "\n"))
    if _platform() == "xcb" and not _x11_answers():
        cause = msg("nothing answers at DISPLAY={display}", display=os.environ.get("DISPLAY", ""))
        raise PlainError(NO_DISPLAY.filled(cause=cause))


def missing_libraries() -> list[str]:
    if sys.platform != "linux":
        return []
    return [name for name in (*_ALWAYS, *(_FOR_X11 if _platform() == "xcb" else ())) if not _loads(name)]


def install_command(libraries: list[str]) -> list[str]:
    return command_to_install(*((_ALWAYS | _FOR_X11)[library] for library in libraries))


def command_to_install(*wanted: tuple[str, str, str]) -> list[str]:
    """Takes each package's names for apt, dnf and pacman. Empty if the system has none of those."""
    for place, installer in enumerate(_INSTALLERS):
        if Path("/usr/bin", installer[0]).exists():
            packages = dict.fromkeys(names[place] for names in wanted)
            return [*(["sudo"] if os.geteuid() else []), *installer, *packages]
    return []


def _platform() -> str:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(":")[0]
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb" if os.environ.get("DISPLAY") else ""


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server resets when its last client goes, and would then turn Qt away.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
