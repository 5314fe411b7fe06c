"""Caps on the size of a game, set well above real use."""

CHARACTERS = 40
GEAR_LINES = 3000
# A full party can still forage, split a stack or drop something in a cave.
GEAR_LINES_IN_PLAY = GEAR_LINES + 1000
QUANTITY = 100_000
EFFECTS = 20
PROJECTS = 200
TERRAINS = 60
SEATS = 60
CAVES = 200
PASSAGES = 100
PASSAGE_FEET = 3000
MAP_SIDE = 120
LOCATIONS = 3000
# A party that has found every location still has room for leads of its own.
LEADS = LOCATIONS + 1000
WAYPOINTS = 12
STROKE = 2000
MAP_CHANGES = 30
# How many earlier states of locations those changes can bring back, in all.
LOCATIONS_TAKEN_BACK = 2 * LOCATIONS
TABLES = 200
TABLE_ROWS = 500
FORMULA_TERMS = 10
FORMULA_DICE = 100
FORMULA_SIDES = 1000
FORMULA_NUMBER = 1_000_000
DAYS_IN_A_RUN = 60
FORECAST_DAYS = 120
FORECAST_RUNS = 1000
FORECAST_WORK = 1_000_000
DAYS_SKIPPED = 3650
FIRST_DAY = 100_000
MILES = 1_000_000
WEIGHT = 100_000
# The pounds of food, gallons or seats that one thing has, or that one member needs in a day.
BULK = 1000
DAYS_WITHOUT_FOOD = 1000
LEVEL = 30
SCORE = 30
SPEED = 500
LEAST_ARMOR_CLASS, ARMOR_CLASS = -20, 40
SAVE = 20
LEAST_MORALE, MORALE = 2, 12
HIT_DICE = (4, 6, 8, 10, 12, 20)
HIT_POINTS = 9999
COPPER = 1_000_000_000
# In copper, for a day.
WAGE = 100_000
NAME_LENGTH = 80
NOTE_LENGTH = 500
RESULT_LENGTH = 2000
SECRET_LENGTH = 5000
CHARACTER_NOTES_LENGTH = 5000
TEXT_LENGTH = 20_000
TAGS = 12
TAG_LENGTH = 30
CUSTOM_RULES = 40
# For a failure, and as many again for a success.
RULE_RESULTS = 6
# How often one wait in a cave, or one run of days, may ask a rule of a member.
RULES_ASKED = 10_000
# Of one character at once.
ROLLS_ASKED = 24
CONVEYANCES = 40
CREW = 1000
CARGO = 10_000_000
MILES_AN_HOUR = 100
REGIONS = 40
CLIMATES = 20
SEASONS = 12
WEATHER_ROWS = 100
WEATHER_WEIGHT = 10_000
