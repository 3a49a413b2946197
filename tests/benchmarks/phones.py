"""16 phones on loopback, beside the same moves with phones off: `python -m tests.benchmarks.phones [MOVES]`.

The phones are a process of their own, which times them. They have no browser, so drawing is not counted.
"""

import asyncio
import gc
import json
import secrets
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import aiohttp
from PySide6.QtCore import QEventLoop, QTimer

from royaltable.phones.page_files import page_files
from royaltable.ui.app import application
from tests.benchmarks.clicks import timed_click
from tests.benchmarks.common import percentile_95, saved_example, scratch_home
from tests.support.monkey import move_along, something_to_click
from tests.support.phones import blocks_in, name_of

GAME, PHONES = "murder", 16
PAUSE = 0.15
"""Between moves, which keeps each phone under its limit of requests."""
LONGEST = 900


class Phone:
    def __init__(self, client, link):
        self.client, (self.site, code) = client, link.rsplit("/", 1)
        self.headers = {"X-Code": code, "X-Token": secrets.token_hex(16)}
        self.shown, self.changed = {"tag": ""}, asyncio.Event()

    async def look(self, tag=""):
        async with self.client.get(f"{self.site}/view", headers=self.headers | {"X-Tag": tag}) as answer:
            answer.raise_for_status()
            if answer.status == 200:
                self.shown = await answer.json()
                self.changed.set()

    async def follow(self):
        while True:
            try:
                await self.look(self.shown["tag"])
            except aiohttp.ClientError:
                self.shown = {"tag": ""}
                await asyncio.sleep(0.25)

    async def tap(self, name):
        offer = next(b["offer"]["id"] for b in blocks_in(self.shown) if "offer" in b and name_of(b) == name)
        tap = {"request": secrets.token_hex(8), "offer": offer}
        async with self.client.post(f"{self.site}/do", json=tap, headers=self.headers) as answer:
            answer.raise_for_status()


async def until_all_change(phones, action):
    for phone in phones:
        phone.changed.clear()
    started = time.perf_counter()
    await action
    await asyncio.wait_for(asyncio.gather(*(phone.changed.wait() for phone in phones)), 30)
    return (time.perf_counter() - started) * 1000


async def be_phones(link, names, moves):
    """Each line printed is a stage done, and the line read before the last is the app reopening."""
    async with aiohttp.ClientSession() as client, asyncio.timeout(LONGEST):
        phones = [Phone(client, link) for _ in range(PHONES)]
        for place, phone in enumerate(phones):
            await phone.look()
            await phone.tap(names[place] if place < len(names) else "Just watch")
        following = [asyncio.create_task(phone.follow()) for phone in phones]
        await asyncio.sleep(1)
        taps = []
        for move in range(moves):
            taps.append(await until_all_change(phones, phones[move % len(names)].tap("d20")))
            await asyncio.sleep(PAUSE)
        waking = await until_all_change(phones[:1], phones[0].look())
        print(json.dumps([taps, waking]), flush=True)
        await asyncio.to_thread(sys.stdin.readline)
        print(await until_all_change(phones, asyncio.sleep(0)), flush=True)
        for task in following:
            task.cancel()


def spin(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()
    gc.collect(1)


def next_line(process, room):
    with ThreadPoolExecutor(1) as reader:
        line = reader.submit(process.stdout.readline)
        while not line.done():
            spin(0.05)
            for phone in list(room.seating.knocks):
                room.seating.answer(phone, yes=True)
    return json.loads(line.result())


def clicks(window, moves):
    rng, times = Random(1), []
    window.session.rng.seed(1)
    for _ in range(moves * 50):
        if (button := something_to_click(window, rng)) and (took := timed_click(window, button)):
            times.append(took[0])
        move_along(window, rng)
        spin(PAUSE)
        if len(times) == moves:
            break
    return times


def report(name, times):
    print(f"{name:44}median {statistics.median(times):6.1f} ms, 95% {percentile_95(times):6.1f} ms")


def play(windows, name):
    file = saved_example(GAME, name=name)
    file.session.rng = Random(1)
    window = windows.play(file)
    window.resize(1280, 720)
    window.host.hide_secrets(False)
    return window


def main(moves):
    gc.disable()
    _, windows = application.start()
    windows.preferences.muted = True
    window = play(windows, "warming up")
    clicks(window, min(moves, 20))
    window.close()
    window = play(windows, "off")
    report("The host's click, phones off", clicks(window, moves))
    window.close()
    window = play(windows, "on")
    phones = window.game.phones
    phones.turn_on("127.0.0.1", 0)
    names = [player.name for player in window.session.state.players]
    command = [sys.executable, "-m", __spec__.name, str(moves), phones.link, *names]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            taps, waking = next_line(process, phones.room)
            report(f"The host's click, {PHONES} phones on", clicks(window, moves))
            report(f"A tap, until all {PHONES} have it", taps)
            print(f"{'A waking phone has its screen in':44}{waking:.0f} ms")
            window.close()
            print(file=process.stdin, flush=True)
            time.sleep(0.05)
            window = windows.open(window.file.path)
            print(
                f"{'After reopening, all are back in':44}{next_line(process, window.game.phones.room):.0f} ms"
            )
        finally:
            process.kill()
    window.close()
    first_load = sum(len(file.zipped) for name, file in page_files().items() if not name.startswith("tv."))
    print(f"{'The first load, as sent':44}{first_load / 1000:.0f} KB")


if __name__ == "__main__":
    if sys.argv[2:]:
        asyncio.run(be_phones(sys.argv[2], sys.argv[3:], int(sys.argv[1])))
    else:
        with scratch_home():
            main(int(sys.argv[1]) if sys.argv[1:] else 200)
