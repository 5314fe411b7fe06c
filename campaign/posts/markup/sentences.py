"""Where a sentence of written text ends."""

import re

_NO_TITLE_BEFORE = r"(?<!\b(?:Dr|Mr|Ms|Mt|St))(?<!\bMrs)"
_CLOSING = r"""(?:["'”’」)*_~|]|\[/\w+])*+"""
# As in: “Run!” she cried.
_GOES_ON = r"(?<=[^.!?…])[ \t]+[a-z]"
SENTENCE_END = rf"{_NO_TITLE_BEFORE}[.!?…]{_CLOSING}(?!{_GOES_ON})"
# It ends with its line at the latest. Chinese and Japanese have no space after one.
SENTENCE = re.compile(rf"\S.*?(?:{SENTENCE_END}(?=\s)|[。！？]{_CLOSING}|$)", re.MULTILINE)
