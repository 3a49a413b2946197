"""What the offscreen platform cannot show: real full screen, the keyboard's focus, and cables."""

import pytest


def fill_the_tv(desk, side):
    desk.set_up(side)
    desk.play("bennies")
    desk.press("t")
    desk.expect(table="full", table_at=desk.tv, keyboard="host", host_on="laptop")


def show_secrets(desk):
    desk.expect(secrets_hidden=True, keyboard="host")
    desk.press("h")
    desk.expect(secrets_hidden=False)


@pytest.mark.parametrize("side", ["left", "right"])
def test_t_fills_the_tv_and_leaves_the_host_her_keyboard(desk, side):
    fill_the_tv(desk, side)
    desk.press("Escape", "p")
    desk.expect(timer_runs=True, table="full", table_at=desk.tv)
    desk.click_the_tv(times=2)
    desk.expect(table="window", table_on="tv")


@pytest.mark.parametrize(("side", "name"), [("left", "tv"), ("right", "renamed")])
def test_a_tv_that_drops_out_is_filled_again(desk, side, name):
    fill_the_tv(desk, side)
    show_secrets(desk)
    desk.unplug()
    desk.expect(table="window", table_on="laptop", keyboard="host", secrets_hidden=True)
    desk.plug_in(name)
    desk.expect(table="full", table_at=desk.tv, keyboard="host")


def test_a_mirror_that_resizes_the_laptop_hides_the_secrets(desk):
    desk.set_up(None)
    desk.play("bennies")
    show_secrets(desk)
    desk.mirror()
    desk.expect(secrets_hidden=True)


def test_a_full_table_moves_to_the_hosts_display_and_stays_in_front_there(desk):
    fill_the_tv(desk, "left")
    desk.press("shift+t")
    desk.expect(menu=True)
    desk.press("Down", "Down", "Return")
    desk.expect(table="full", table_at=[1280, 0, 1366, 768], keyboard="table")
    desk.press("Escape")
    desk.expect(table="window", table_on="laptop")
