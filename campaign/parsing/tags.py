"""Tags as people type them."""

import re

from campaign.parsing.text import Unreadable
from rules.core import limits
from rules.core.tags import Tags, as_tags


def split_tags(text: str) -> Tags:
    """From a list such as "Warm clothing; #shelter, “fuel”."."""
    return as_tags(each.strip(' \t#."“”') for each in re.split(r"[,;\r\n，、]", text))


def read_tags(text: str) -> Tags:
    """The same, within the limits."""
    tags = split_tags(text)
    if len(tags) > limits.TAGS:
        raise Unreadable(f"That is {len(tags):,} tags, and the most is {limits.TAGS}.")
    if any(len(tag) > limits.TAG_LENGTH for tag in tags):
        raise Unreadable(
            f"A tag has at most {limits.TAG_LENGTH} characters. Put commas between tags."
        )
    return tags
