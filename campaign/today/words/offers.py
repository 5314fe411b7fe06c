"""Why the plan offers a ready-made rule."""

REASONS = {
    "catching_rain": "Water is short, and no rule lets the party drink the rain.",
    "melting_snow": "Water is short, and no rule lets the party melt snow.",
    "extreme_cold": "No rule makes freezing weather hard on those without warm clothing.",
    "extreme_heat": "No rule makes scorching weather hard on a party with no water.",
    "freezing_night": "No rule makes a freezing night hard on those without shelter.",
    "wages": "No rule pays the wages of the party’s hirelings or crew.",
}
