from campaign.setting_file.files.sections import Setting
from campaign.web.game import Game


def read_setting(game: Game) -> Setting:
    tables, sites = tuple(game.tables), {each.number: each.name for each in game.caves}
    return Setting(game.campaign.house_rules, game.ruleset, tables, game.party, sites=sites)
