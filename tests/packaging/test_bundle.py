import importlib.util
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader

import royaltable

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"


@pytest.fixture(autouse=True)
def scripts_find_each_other(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)


def script(name):
    """A module from packaging/, which is a folder of scripts and not a package."""
    spec = importlib.util.spec_from_file_location(name, PACKAGING / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def pictures_in(icon, kind):
    buffer = QBuffer()
    buffer.setData(icon)
    reader = QImageReader(buffer, kind)
    return [reader.jumpToImage(place) and reader.read() for place in range(reader.imageCount())]


def test_the_installers_take_the_apps_version_which_windows_can_hold():
    version = script("build").VERSION
    assert version == royaltable.__version__
    assert [part.isdigit() for part in version.split(".")] == [True] * 3


@pytest.mark.parametrize(
    ("place", "needed"),
    [
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/QtPrintSupport.pyd", True),
        ("PySide6/Qt/lib/libQt6Svg.so.6", True),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/imageformats/qsvg.dll", True),
        ("PySide6/plugins/imageformats/qjpeg.dll", True),
        ("PySide6/Qt/plugins/imageformats/libqwebp.dylib", True),
        ("PySide6/Qt/plugins/imageformats/libqgif.so", True),
        ("royaltable/resources/translations/fr.qm", True),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/Qt6Network.dll", True),
        ("PySide6/plugins/tls/qopensslbackend.dll", False),
        ("PySide6/Qt/lib/QtQuick.framework/Resources/Info.plist", False),
        ("QtQuick", False),
        ("PySide6/plugins/imageformats/qtiff.dll", False),
        ("PySide6/translations/qt_de.qm", False),
    ],
)
def test_trimming(place, needed):
    assert script("trim").is_needed(place) == needed


def test_the_app_imports_no_part_of_qt_that_is_trimmed():
    sources = [path.read_text("utf-8") for path in (PACKAGING.parent / "royaltable").rglob("*.py")]
    used = {name for text in sources for name in re.findall(r"PySide6\.Qt(\w+)", text)}
    trim = script("trim")
    assert {"Core", "Widgets"} <= used <= trim.QT_LIBRARIES
    assert not {f"PySide6.Qt{name}" for name in used} & set(trim.UNUSED_MODULES)


def test_the_licences_cover_what_is_bundled_and_no_more():
    text = script("notices").notices(["json", "PySide6.QtCore", "icepool.math", "pydantic_core"])
    for words in (
        "MIT License",
        "Evil Hat",
        "GNU LESSER GENERAL",
        "PYTHON SOFTWARE FOUNDATION",
        "\nicepool ",
    ):
        assert words in text
    assert "\npytest " not in text


def test_the_server_needs_nothing_that_is_trimmed_and_carries_its_licences():
    absent = [name for name in script("trim").UNUSED_MODULES if "." not in name]
    program = f"""
import sys
sys.modules.update(dict.fromkeys({absent}))
import royaltable.phones.server, segno
print(*(name for name, module in sys.modules.items() if module))
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    text = script("notices").notices(loaded.stdout.split())
    assert all(f"\n{name} " in text for name in ("aiohttp", "yarl", "multidict", "segno"))


def test_the_windows_icon_holds_every_size(qapp):
    artwork = script("artwork")
    pictures = pictures_in(artwork.ico(), b"ico")
    assert tuple(picture.width() for picture in pictures) == artwork.ICO_SIZES
    assert all(p.pixelColor(p.rect().center()).alpha() == 255 > p.pixelColor(0, 0).alpha() for p in pictures)


def test_the_mac_icon_holds_every_size(qapp):
    artwork = script("artwork")
    pictures = pictures_in(artwork.icns(), b"icns")
    assert sorted(picture.width() for picture in pictures) == sorted(artwork.ICNS_SIZES.values())


def test_no_widget_asks_for_its_screen_which_crashes_the_macs_qt():
    sources = (PACKAGING.parent / "royaltable").rglob("*.py")
    assert [path.name for path in sources if ".screen()" in path.read_text("utf-8")] == []
