from django import template

from campaign.party.readers.members import Member
from rules.core import units

register = template.Library()


@register.filter
def answered(members: list[Member]) -> str:
    return units.listed(each.character.name for each in members if each.has_answered)
