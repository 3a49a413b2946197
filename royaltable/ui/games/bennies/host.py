"""The names that every part of the Bennies window uses."""

from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import TableView
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.frame.page import Page

BenniesHost = HostController[Campaign, TableView]
BenniesPage = Page[Campaign, TableView]
