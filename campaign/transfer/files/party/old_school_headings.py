"""The columns of an old-school roster that are known by their company: its saves and scores."""

from collections.abc import Sequence

from rules.core.abilities import SAVES, Ability, Against

# In the order in which they decide: "Rods, staves or wands" is the save against wands.
_WORDS = {
    Against.WANDS: {"wand", "wands", "wnd"},
    Against.SPELLS: {"spell", "spells", "spl", "rod", "rods", "staff", "staffs", "staves", "rss"},
    Against.DEATH: {"death", "poison", "doom", "dth"},
    Against.BREATH: {"breath", "blast", "brth"},
    Against.PARALYSIS: {
        *("paralysis", "paralyze", "paralyse", "paralyzation", "paralysation", "para", "par"),
        *("petrify", "petrification", "petrifaction", "petri", "polymorph", "stone", "hold"),
    },
}
_SAYS_SAVE = {"save", "saves", "saving", "throw", "throws", "sv", "vs", "v", "versus", "against"}
_FILLERS = _SAYS_SAVE | {
    *("or", "and", "magic", "magical", "ray", "rays", "turn", "to", "dragon"),
    *("attack", "attacks", "weapon", "weapons", "like", "devices"),
}
_KNOWN = _FILLERS.union(*_WORDS.values())
_STR, _DEX, _CON, _INT, _WIS, _CHA = Ability
_SCORES = (_STR, _INT, _WIS, _DEX, _CON, _CHA)
_INITIALS: dict[str, Sequence[str]] = {
    **dict.fromkeys(("d w p b s", "d r h b s"), SAVES),
    **dict.fromkeys(("s i w d c c", "s i w d c ch", "s i w d co ch"), _SCORES),
    **dict.fromkeys(("s d c i w c", "s d c i w ch", "s d co i w ch"), tuple(Ability)),
}


def by_company(headings: Sequence[str]) -> dict[int, str]:
    """Keys by place, for headings in lower case and without punctuation.

    "Spells" is a save beside another save, and "W" only in a run such as D, W, P, B, S.
    """
    words = [set(each.split()) for each in headings]
    saves = {place: save for place, each in enumerate(words) if (save := _save(each))}
    keys: dict[int, str] = {
        place: save
        for place, save in saves.items()
        if words[place] & _SAYS_SAVE or {saves.get(place - 1), saves.get(place + 1)} - {None, save}
    }
    initials = [" ".join(each - _SAYS_SAVE) for each in words]
    for start in (place for place, each in enumerate(initials) if each in ("d", "s")):
        for run, meanings in _INITIALS.items():
            if initials[start : start + len(meanings)] == run.split():
                keys |= dict(enumerate(meanings, start))
    return keys


def _save(words: set[str]) -> Against | None:
    if not words <= _KNOWN:
        return None
    alone = Against.WANDS if words & {"ray", "rays"} else None
    return next((save for save, names in _WORDS.items() if words & names), alone)
