"""The fifth edition, which the Expedition, 2014 and 2024 presets play."""
