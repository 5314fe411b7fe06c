"""Each forum's markup."""

from campaign.posts.markup.base import Markup
from campaign.posts.markup.bbcode import BBCode, GamersPlane
from campaign.posts.markup.discord import Discord
from campaign.posts.markup.markdown import Markdown

MARKUPS: dict[str, Markup] = {
    "markdown": Markdown(),
    "discord": Discord(),
    "gamers_plane": GamersPlane(),
    "bbcode": BBCode(),
}
