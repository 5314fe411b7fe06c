"""The words of each game, which a table that plays the other is never to see."""

import re

OF_5E = re.compile(
    r"\bskills?\b|\bDCs?\b|hit di[ec]|exhaust|advantage|passive|perception|survival|stealth"
    r"|athletics|proficien|\bpaces?\b|\broles?\b|(?:short|long) rest|navigator|\bsentr(?:y|ies)"
    r"|darkvision|\blucky\b|(?:dexterity|constitution) save",
    re.IGNORECASE,
)
OF_OLD_SCHOOL = re.compile(r"morale|armor class|paralysis|infravision|day of rest", re.IGNORECASE)
