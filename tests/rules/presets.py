from rules.state.presets import PRESETS
from rules.systems.fifth.system import FIFTH
from rules.systems.games import system_of

FIFTH_PRESETS = {name: each for name, each in PRESETS.items() if system_of(each) is FIFTH}
