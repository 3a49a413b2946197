"""The names that every part of the Bennies window uses."""

from collections.abc import Callable

from royaltable.games.bennies.commands.rolling import AnyRoll
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import TableView
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.frame.page import Page

BenniesHost = HostController[Campaign, TableView]
BenniesPage = Page[Campaign, TableView]
MakeRoll = Callable[[AnyRoll], None]
"""Throws the app's dice, or asks for real ones."""
