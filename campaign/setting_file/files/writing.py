"""A campaign's setting as text. What is as Hardtack comes is left out."""

import sys
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from campaign.parsing.text import MEGABYTE, MOST_TEXT
from campaign.setting_file.files import contents, house_rules
from campaign.setting_file.files.sections import Section, Setting
from campaign.setting_file.files.shapes import OneLine
from rules.core.errors import Refused
from rules.state.presets import PRESETS

_WIDTH = 96
_HEADING = (
    "A setting for Hardtack. Load it from a campaign’s Settings. "
    "It may have the GM’s secrets, such as encounter tables and secret rules: keep it from players."
)
_TOO_LARGE = (
    f"A file of over {MOST_TEXT // MEGABYTE} MB cannot be loaded. Move some of the tables into "
    f"another file that begins with “{contents.LABEL}: {contents.VERSION}”, and load both."
)


def write_setting(setting: Setting) -> str:
    text = "\n".join(_paragraphs(setting))
    return f"{_comment(_TOO_LARGE)}\n{text}" if len(text.encode()) > MOST_TEXT else text


def _paragraphs(setting: Setting) -> Iterator[str]:
    ruleset = setting.ruleset
    yield _comment(_HEADING) + _yaml({contents.LABEL: str(contents.VERSION)})
    basics = {contents.PRESET: house_rules.PRESET.write(ruleset.preset)}
    if ruleset.climate_key:
        basics[contents.CLIMATE] = house_rules.climate(setting).write(ruleset.climate_key)
    yield _yaml(basics)
    if changed := {
        key: shape.write(getattr(ruleset, name))
        for key, (name, shape) in house_rules.HOUSE_RULES.items()
        if getattr(ruleset, name) != getattr(PRESETS[ruleset.preset], name)
    }:
        yield _yaml({contents.HOUSE_RULES: changed})
    for kind in contents.SECTIONS:
        section = kind(setting)
        if own := [each for each in section.kept() if not section.is_as_it_came(each)]:
            items = "\n".join(_item(section, each) for each in own)
            yield f"{section.key}:\n{_indented(items)}"


def _item(section: Section, thing: Any) -> str:
    try:
        return _comment(section.comment(thing)) + _yaml([section.write(thing)])
    except Refused as refusal:
        return _comment(f"“{thing.name}” is left out. {refusal} {section.comment(thing)}")


def _comment(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return "".join(f"# {line}\n" for line in textwrap.wrap(printable, _WIDTH))


def _indented(text: str) -> str:
    return textwrap.indent(text, "  ")


class _Dumper(yaml.BaseDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list stands in from its key, as people write one."""
        super().increase_indent(flow, indentless=False)


def _yaml(written: Any) -> str:
    return str(
        yaml.serialize(_node(written), Dumper=_Dumper, allow_unicode=True, width=sys.maxsize)
    )


def _node(written: Any) -> yaml.Node:
    if isinstance(written, str):
        return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, written)
    if isinstance(written, dict):
        pairs = [(_node(key), _node(value)) for key, value in written.items()]
        is_a_row = isinstance(written, OneLine)
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=is_a_row)
    are_words = all(isinstance(each, str) for each in written)
    return yaml.SequenceNode(
        _Dumper.DEFAULT_SEQUENCE_TAG, [*map(_node, written)], flow_style=are_words
    )
