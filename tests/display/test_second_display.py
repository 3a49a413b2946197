"""What the offscreen platform cannot show: real full screen, the keyboard's focus, and cables."""

import pytest


def fill_the_tv(displays, side):
    displays.set_up(side)
    displays.play("bennies")
    displays.press("t")
    displays.expect(table="full", table_at=displays.tv, keyboard="host", host_on="laptop")


def show_secrets(displays):
    displays.expect(secrets_hidden=True, keyboard="host")
    displays.press("h")
    displays.expect(secrets_hidden=False)


@pytest.mark.parametrize("side", ["left", "right"])
def test_t_fills_the_tv_and_leaves_the_host_her_keyboard(displays, side):
    fill_the_tv(displays, side)
    displays.press("Escape", "p")
    displays.expect(timer_runs=True, table="full", table_at=displays.tv)
    displays.click_the_tv(times=2)
    displays.expect(table="window", table_on="tv")


@pytest.mark.parametrize(("side", "name"), [("left", "tv"), ("right", "renamed")])
def test_a_tv_that_drops_out_is_filled_again(displays, side, name):
    fill_the_tv(displays, side)
    show_secrets(displays)
    displays.unplug()
    displays.expect(table="window", table_on="laptop", keyboard="host", secrets_hidden=True)
    displays.plug_in(name)
    displays.expect(table="full", table_at=displays.tv, keyboard="host")


def test_a_mirror_that_resizes_the_laptop_hides_the_secrets(displays):
    displays.set_up(None)
    displays.play("bennies")
    show_secrets(displays)
    displays.mirror()
    displays.expect(secrets_hidden=True)


def test_a_full_table_moves_to_the_hosts_display_and_stays_in_front_there(displays):
    fill_the_tv(displays, "left")
    displays.press("shift+t")
    displays.expect(menu=True)
    displays.press("Down", "Down", "Return")
    displays.expect(table="full", table_at=[1280, 0, 1366, 768], keyboard="table")
    displays.press("Escape")
    displays.expect(table="window", table_on="laptop")
