"""Finds the browsers that the tests can drive. packaging/start.py uses it, so it needs no library."""

import os
import shutil
from pathlib import Path

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium")
_ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")


def chromium():
    """The path of Chrome, Edge or Chromium, or None."""
    folders = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    places = [
        *filter(None, map(shutil.which, _COMMANDS)),
        *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS),
        *(f"{folder}/{program}" for folder in folders for program in _ON_WINDOWS),
    ]
    return next((place for place in places if Path(place).is_file()), None)


def webkit():
    """The path of WebKitGTK's driver, or None."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
