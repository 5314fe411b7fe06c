from campaign.setting_file.files.sections import Setting
from campaign.web.game import Game


def read_setting(game: Game) -> Setting:
    return Setting(game.campaign.house_rules, game.ruleset, tuple(game.tables), game.party)
