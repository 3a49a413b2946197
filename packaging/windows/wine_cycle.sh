#!/usr/bin/env bash
# Builds the Windows installer under Wine, then installs, plays, upgrades and uninstalls as a user would.
#
#     packaging/windows/wine_cycle.sh CACHE [PYTEST ARGUMENTS]
#
# CACHE keeps the toolchain between runs. The installer and the screenshots are left in CACHE/out.
# The arguments replace the storage and second-launch tests, which are run last on Windows Python.
#
# It differs from a release on real Windows: the Python is conda-forge's, the installer's own program is
# 64-bit, three system libraries have stand-ins (wine/prepare.sh), and the file type is copied to where Wine looks.
set -Eeuo pipefail

fail() { echo "FAILED: $*" >&2 && exit 1; }
step() { current=$1 && printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }
trap 'echo "FAILED at line $LINENO, in the step: ${current:-Start}" >&2' ERR

(($#)) || fail "name a folder to keep the toolchain in"
for tool in wine wineserver makensis x86_64-w64-mingw32-gcc micromamba Xvfb openbox xdotool import fc-list pgrep; do
    command -v "$tool" >/dev/null || fail "$tool is missing; docs/releasing.md lists what to install"
done

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
cache=$(mkdir -p "$1" && cd "$1" && pwd)
shift
(($#)) || set -- tests/storage tests/ui/test_single_instance.py
out=$cache/out
version=$(cd "$root" && python3 -B -c 'import royaltable; print(royaltable.__version__)')
installer=$out/RoyalTable-$version-windows-x64.exe

unset QT_QPA_PLATFORM ROYALTABLE_HOME WAYLAND_DISPLAY
export LC_ALL=C.UTF-8 WINEPREFIX=$cache/prefix WINEARCH=win64 WINEDEBUG=-all,err+module
# No .NET, browser, host menu entries, crash dialog or WMI, whose queries crash Python here.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox=d;mscms=n"

profile=$WINEPREFIX/drive_c/users/$(id -un)
app="$profile/AppData/Local/Programs/Royal Table"
data="$profile/AppData/Local/Royal Table"
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Royal Table.lnk"
documents="$WINEPREFIX/drive_c/Parties de l'été"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\RoyalTable'

# shellcheck source=packaging/windows/wine/prepare.sh
source "$here/wine/prepare.sh"

expect_files() { for file; do [[ -s $file ]] || fail "$file was not written"; done; }
expect_gone() { for file; do [[ ! -e $file ]] || fail "$file is still there"; done; }
expect_status() {
    local wanted=$1 status=0
    "${@:2}" || status=$?
    ((status == wanted)) || fail "status $status instead of $wanted from: ${*:2}"
}
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null; do
        ((SECONDS < deadline)) || { screenshot failure && fail "gave up waiting for: $*"; }
        sleep 0.5
    done
}

# Wine's Python dies if its output is a file, so all output goes through a pipe.
windows() { timeout "${limit:-300}" wine "$@" </dev/null 2>&1 | cat; }
python() { WINEPATH="Z:$cache/python;Z:$cache/python/Library/bin" limit=1800 windows "$cache/python/python.exe" "$@"; }
# As Explorer does it: through the shell, with no console and no output.
double_click() { timeout 60 wine start /unix "$1" </dev/null >/dev/null 2>&1; }
registry_has() { windows reg query "$1" | grep -F -- "$2" >/dev/null; }

window() { xdotool search --onlyvisible --name "$1"; }
press() { xdotool windowactivate --sync "$(window "$1" | tail -n 1)" key "$2"; }
screenshot() { sleep 2 && import -window root "$out/$1.png"; }
# The process ids of the app in our own prefix. Wine 8's tasklist prints nothing.
copies() {
    for pid in $(pgrep -x royaltable.exe || true); do
        if grep -qszxF "WINEPREFIX=$WINEPREFIX" "/proc/$pid/environ"; then echo "$pid"; fi
    done
}
copies_running() { (($(copies | wc -l) == $1)); }

start_desktop() {
    exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset 2>/dev/null)
    server=$!
    trap 'wineserver --kill || true; kill "$server"' EXIT
    read -r -u "$display" number
    export DISPLAY=:$number
    openbox --sm-disable >/dev/null 2>&1 &
}

start_wine() {
    rm -rf "$app" "$data" "$shortcut" "$documents"
    # Started first and kept, so that Wine's services do not inherit one of our pipes and hold it open.
    wineserver --persistent
    timeout 120 wineboot >/dev/null 2>&1
}

pack() {
    # The usual 32-bit installer does nothing under a Wine that is 64-bit only.
    makensis -V2 -WX -DTARGET=amd64-unicode -DAPP="$cache/dist/royaltable" -DART="$cache/build/royaltable" "$@" \
        "$here/installer.nsi"
}

build() {
    python -m PyInstaller --noconfirm --log-level=WARN --distpath "Z:$cache/dist" --workpath "Z:$cache/build" \
        "Z:$root/packaging/royaltable.spec"
    expect_files "$cache"/dist/royaltable/{royaltable.exe,_internal/Licences.txt}
    x86_64-w64-mingw32-objdump -p "$cache/dist/royaltable/royaltable.exe" | grep 'Subsystem.*Windows GUI' >/dev/null ||
        fail "the program would open a console"
    for shim in bcryptprimitives icuuc mscms; do expect_gone "$cache/dist/royaltable/_internal/$shim.dll"; done

    pack -DVERSION="$version" -DOUT="$installer"
    (($(stat -c %s "$installer") <= 35000000)) || fail "the installer is over 35 MB"
    # An older release, with a library that the new one no longer has.
    echo old >"$cache/dist/royaltable/_internal/retired.dll"
    pack -DVERSION=0.0.1 -DOUT="$cache/older.exe" -DCOMPRESSOR=zlib
    rm "$cache/dist/royaltable/_internal/retired.dll"
}

install_older() {
    windows "$cache/older.exe" /S
    expect_files "$app"/{royaltable.exe,uninstall.exe,_internal/retired.dll} "$shortcut"
    registry_has "$uninstall_key" 0.0.1 || fail "the app is not in the list of installed apps"
    # Windows looks for file types among the user's classes too. Wine 8 looks only among the machine's.
    for class in .royaltable RoyalTable.Session; do
        windows reg copy "HKCU\\Software\\Classes\\$class" "HKCR\\$class" /s /f >/dev/null
    done
}

open_sessions() {
    mkdir -p "$documents"
    cp "$root/resources/examples/royal-heart.royaltable" "$documents/Soirée à Noël.royaltable"
    cp "$root/resources/examples/murder.royaltable" "$documents/Zoë & Łukasz.royaltable"
    double_click "$documents/Soirée à Noël.royaltable"
    eventually window 'Soir.*e .* No.*l'
    screenshot 1-double-click
    double_click "$documents/Zoë & Łukasz.royaltable"
    eventually window 'Zo.* & .*ukasz'
    eventually copies_running 1
    screenshot 2-second-launch
    expect_status 2 windows "$installer" /S
    expect_files "$app/_internal/retired.dll"
}

recover_from_crash() {
    kill -KILL "$(copies)"
    eventually copies_running 0
    expect_files "$data/running.lock"
    double_click "$shortcut"
    eventually window '^Royal Table$'
    screenshot 3-start-menu-after-crash
    press '^Royal Table$' ctrl+q
    eventually copies_running 0
    expect_gone "$data/running.lock" "$data/errors.log"
}

upgrade() {
    mkdir -p "$data/sessions"
    cp "$documents"/*.royaltable "$data/sessions"
    find "$data" "$documents" -type f -exec sha256sum {} + >"$cache/user-files.sha256"
    double_click "$installer"
    eventually window 'Royal Table Setup'
    screenshot 4-installer
    press 'Royal Table Setup' Return
    eventually registry_has "$uninstall_key" "$version"
    screenshot 5-installed
    press 'Royal Table Setup' Return
    eventually window '^Royal Table$'
    screenshot 6-upgraded
    press '^Royal Table$' ctrl+q
    eventually copies_running 0
    diff -r -x uninstall.exe "$cache/dist/royaltable" "$app" || fail "the upgrade is not the new version"
    sha256sum --quiet -c "$cache/user-files.sha256"
}

self_test() {
    windows "$app/royaltable.exe" --self-test "Z:$out/self-test"
    expect_files "$out"/self-test/{launcher,royal-heart,murder-table}.png
    [[ $(windows "$app/royaltable.exe" --version) == "royaltable $version"* ]] || fail "--version is wrong"
    windows "$app/royaltable.exe" check "C:/Parties de l'été/Soirée à Noël.royaltable"

    # With no output to write to, the status must still tell a whole copy from a broken one.
    expect_status 0 windows start /wait /unix "$app/royaltable.exe" odds 4d6kh3
    mv "$app/_internal/royaltable/resources/sounds" "$cache/sounds"
    expect_status 1 windows start /wait /unix "$app/royaltable.exe" --self-test
    mv "$cache/sounds" "$app/_internal/royaltable/resources/sounds"
}

join_by_phone() {
    local said=$cache/phones.txt
    windows "$app/royaltable.exe" --game murder --phones 127.0.0.1:0 >"$said" || true &
    eventually grep '^http://127.0.0.1:' "$said"
    python3 "$here/wine/phone.py" "$(grep -m 1 '^http://' "$said")" Zoë
    eventually grep -rF '{player} rolled {roll}' "$data/sessions"
    screenshot 7-phone
    kill -KILL "$(copies)"
    eventually copies_running 0
    wait $!
    rm "$data/running.lock"
}

uninstall() {
    windows "$app/uninstall.exe" /S
    # It hands the work to a copy of itself and returns at once.
    eventually expect_unlisted
    expect_gone "$app" "$shortcut"
    ! registry_has 'HKCU\Software\Classes\.royaltable' RoyalTable || fail "the file type is still registered"
    sha256sum --quiet -c "$cache/user-files.sha256"
}
expect_unlisted() { ! registry_has "$uninstall_key" DisplayName; }

rm -rf "$out" "$cache/sounds"
mkdir "$out"
cd "$root"
start_desktop
step "Toolchain" && prepare_toolchain
start_wine
step "Build" && build
step "Install an older version silently" && install_older
step "Open sessions by double click, and refuse to upgrade meanwhile" && open_sessions
step "Start from the Start menu after a crash" && recover_from_crash
step "Upgrade through the installer's pages" && upgrade
step "Self-test the installed app" && self_test
step "Join the installed app from a phone, over loopback" && join_by_phone
step "Uninstall" && uninstall
step "Tests on Windows Python" && python -m pytest -q -p no:cacheprovider "$@"
step "All passed"
echo "Installer: $(stat -c %s "$installer") bytes. Installed: $(du -sb "$cache/dist/royaltable" | cut -f 1) bytes."
echo "The installer and the screenshots are in $out"
