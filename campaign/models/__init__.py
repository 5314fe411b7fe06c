from campaign.models.accounts import Link, User
from campaign.models.campaign import Campaign
from campaign.models.caves import Cave
from campaign.models.journal import Day, Entry, Log, SpentToken
from campaign.models.posts import Post
from campaign.models.seats import Seat
from campaign.models.state import Character, Gear, Lead, Party, Project
from campaign.models.undos import Undo
from campaign.models.world import EncounterTable, Forecast, LocationText, Map, Picture

__all__ = [
    "Campaign",
    "Cave",
    "Character",
    "Day",
    "EncounterTable",
    "Entry",
    "Forecast",
    "Gear",
    "Lead",
    "Link",
    "LocationText",
    "Log",
    "Map",
    "Party",
    "Picture",
    "Post",
    "Project",
    "Seat",
    "SpentToken",
    "Undo",
    "User",
]
