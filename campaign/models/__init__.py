from campaign.models.accounts import Link, User
from campaign.models.campaign import Campaign
from campaign.models.caves import Cave
from campaign.models.journal import Day, Entry, Log
from campaign.models.seats import Seat
from campaign.models.state import Character, Gear, Lead, Party, Project

__all__ = [
    "Campaign",
    "Cave",
    "Character",
    "Day",
    "Entry",
    "Gear",
    "Lead",
    "Link",
    "Log",
    "Party",
    "Project",
    "Seat",
    "User",
]
