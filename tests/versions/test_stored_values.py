"""What is stored may change only with its version. See `campaign.versions`."""

from hashlib import blake2b

import msgspec

from campaign.journal.edits import Edit
from campaign.journal.steps import Step
from campaign.journal.unions import any_kind_of
from campaign.transfer.files.archive import Archive
from campaign.versions import VERSION
from rules.state.ruleset import Ruleset

AnyStep, AnyEdit = any_kind_of(Step), any_kind_of(Edit)

# Never change the line of a version that has been released: raise VERSION, and add one.
SHAPES = {2: "51de2670d969ac82"}


def shape_of(kind, seen):
    """Every tag, field, default and enumeration's value that a type holds, but no class's name."""
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls in seen:
            return seen.index(kind.cls)
        seen.append(kind.cls)
        fields = [(e.encode_name, default_of(e), shape_of(e.type, seen)) for e in kind.fields]
        return kind.tag, kind.array_like, fields
    if isinstance(kind, msgspec.inspect.EnumType):
        return [each.value for each in kind.cls]
    if isinstance(kind, msgspec.inspect.UnionType):
        in_order = sorted(kind.types, key=lambda each: getattr(each, "tag", "") or "")
        return [shape_of(each, seen) for each in in_order]
    inner = [getattr(kind, name, None) for name in ("item_type", "key_type", "value_type")]
    parts = filter(None, (*inner, *getattr(kind, "item_types", ())))
    return [shape_of(each, seen) for each in parts] or type(kind).__name__


def default_of(field):
    return None if field.default is msgspec.NODEFAULT else msgspec.to_builtins(field.default)


def test_the_stored_shape_is_that_of_its_version():
    stored = msgspec.inspect.type_info(tuple[Archive, Ruleset, AnyStep, AnyEdit])
    shape = blake2b(msgspec.json.encode(shape_of(stored, [])), digest_size=8).hexdigest()
    assert shape == SHAPES[VERSION]


def test_every_step_and_edit_names_its_own_tag():
    for kind in (*AnyStep.__args__, *AnyEdit.__args__):
        assert kind.__struct_config__.tag != kind.__name__
