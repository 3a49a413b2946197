name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  # A rehearsal: it builds and checks the installers, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag must name the version
        if: github.event_name == 'push'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import royaltable; print(royaltable.__version__)')"

  tests:
    needs: version
    uses: ./.github/workflows/tests.yml

  windows:
    needs: version
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          function Invoke-Checked($program, $arguments) {
            $status = (Start-Process $program $arguments -Wait -PassThru).ExitCode
            if ($status -ne 0) { throw "$program ended with status $status" }
          }
          $app = "$env:LOCALAPPDATA\Programs\Royal Table"
          Invoke-Checked (Get-Item dist\RoyalTable-*.exe).FullName /S
          Invoke-Checked "$app\royaltable.exe" --self-test
          Invoke-Checked "$app\uninstall.exe" /S
          if (Test-Path "$app\royaltable.exe") { throw "The uninstaller left the app behind" }
      - uses: actions/upload-artifact@v6
        with:
          name: installer-windows
          path: dist/RoyalTable-*.exe
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: pictures-windows
          path: build/self-test

  macos:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # The oldest macOS that the app promises, on Apple silicon and on Intel.
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: packaging/macos/import_credentials.sh
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - run: python packaging/build.py
      - name: Self-test the app in the disk image
        run: |
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/RoyalTable-*.dmg
          "$RUNNER_TEMP/image/Royal Table.app/Contents/MacOS/royaltable" --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ matrix.system }}
          path: dist/RoyalTable-*.dmg
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: pictures-${{ matrix.system }}
          path: build/self-test

  publish:
    if: github.event_name == 'push'
    needs: [tests, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installer-*
          merge-multiple: true
      - run: sha256sum RoyalTable-* > SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" RoyalTable-* SHA256SUMS
          --title "Royal Table ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
