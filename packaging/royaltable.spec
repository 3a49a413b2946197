"""The PyInstaller recipe for every system. packaging/build.py runs it."""

import os
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

PACKAGING, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
ROOT = PACKAGING.parent
sys.path.insert(0, str(PACKAGING))

from build import VERSION  # noqa: E402
from notices import notices  # noqa: E402
from trim import UNUSED_MODULES, is_needed  # noqa: E402

NAME = "Royal Table"
IDENTIFIER = "app.royaltable.RoyalTable"
COPYRIGHT = re.search("Copyright.*", (ROOT / "LICENSE").read_text("utf-8"))[0]


def windows_options() -> dict[str, object]:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": "royaltable.exe",
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in details.items()])
    version = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([english_in_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])]),
        ],
    )
    return {"icon": str(WORK / "app.ico"), "version": version}


def macos_options() -> dict[str, object]:
    # With no identity, PyInstaller signs ad hoc.
    return {
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(PACKAGING / "macos/entitlements.plist"),
    }


def info_plist() -> dict[str, object]:
    session, description = f"{IDENTIFIER}.session", f"{NAME} session"
    return {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "15.0",
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSLocalNetworkUsageDescription": "Players join the game from their phones, over your Wi-Fi.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": description,
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "app.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [session],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": session,
                "UTTypeDescription": description,
                # Not public.json: Quick Look would then show a session's secrets.
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": ["royaltable"]},
            }
        ],
    }


subprocess.run([sys.executable, PACKAGING / "artwork.py", WORK], check=True)

found = Analysis(
    [str(PACKAGING / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "royaltable/resources")],
    excludes=UNUSED_MODULES,
)
if sys.platform == "linux":
    found.exclude_system_libraries()

licences = WORK / "Licences.txt"
# PyInstaller's own loader is in every bundle.
licences.write_text(notices(["PyInstaller", *(name for name, _, _ in found.pure)]), "utf-8")
files = [entry for entry in (*found.binaries, *found.datas) if is_needed(entry[0])]
files.append((licences.name, str(licences), "DATA"))

options = {"win32": windows_options, "darwin": macos_options}.get(sys.platform, dict)()
program = EXE(
    PYZ(found.pure), found.scripts, name="royaltable", exclude_binaries=True, console=False, **options
)
# One folder and not one file: it starts faster, and the LGPL's libraries stay replaceable.
folder = COLLECT(program, files, name="royaltable")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(WORK / "app.icns"),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=info_plist(),
    )
