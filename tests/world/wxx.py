"""Small Worldographer files, as the program writes them."""

import gzip
from xml.sax.saxutils import escape, quoteattr

# A map is drawn as its rows, with a letter for each hex.
TERRAINS = {
    "f": ("Classic/Flat Forest Mixed", 1000),
    ".": ("Classic/Flat Farmland", 1000),
    "h": ("Classic/Hills Grassland", 2000),
    "~": ("Classic/Water Sea", -1),
    "_": ("Blank", 1),
}
PLAIN = " ".join(["......"] * 6)


def center(column, row, *, pointy=False):
    if pointy:
        return complex(150 + 300 * column + 150 * (row % 2), 150 + 225 * row)
    return complex(150 + 225 * column, 150 + 300 * row + 150 * (column % 2))


def tag(name, inside="", /, **attributes):
    written = "".join(f" {key} = {quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{written}>{inside}</{name}>"


def location(point, level="WORLD"):
    return tag("location", viewLevel=level, x=point.real, y=point.imag)


def label(text, point, **attributes):
    return tag("label", location(point) + escape(text), **attributes)


def feature(kind, point, name="", *, of_label=None, level="WORLD", **attributes):
    """Its label is somewhere else, as after the feature has been moved."""
    inside = location(point, level) + label(name, 0j, **of_label or {})
    return tag("feature", inside, type=f"Classic/{kind}", **attributes)


def note(title, html, point, parent=""):
    key = f"WORLD,{point.real},{point.imag}"
    return tag("note", tag("notetext", f"<![CDATA[{html}]]>"), key=key, title=title, parent=parent)


def shape(tags, start, *steps, **attributes):
    """A step is a point, or a curve's two controls and its end."""
    points = [tag("p", type="m", x=start.real, y=start.imag)]
    for step in steps:
        if isinstance(step, tuple):
            one, two, end = step
            controls = {"cx1": one.real, "cy1": one.imag, "cx2": two.real, "cy2": two.imag}
            points.append(tag("p", type="c", x=end.real, y=end.imag, **controls))
        else:
            points.append(tag("p", x=step.real, y=step.imag))
    return tag("shape", "".join(points), tags=tags, **attributes)


def xml(rows=PLAIN, *, features=(), labels=(), notes=(), shapes=(), more="", **attributes):
    rows, letters = rows.split(), list(TERRAINS)
    lines = {e: f"{letters.index(e)}\t{TERRAINS[e][1]}\t0\t0\t0\tZ\n" for e in letters}
    columns = (tag("tilerow", "\n" + "".join(map(lines.get, e))) for e in zip(*rows, strict=True))
    names = (f"{TERRAINS[e][0]}\t{letters.index(e)}" for e in reversed(letters))
    parts = [
        more,
        tag("terrainmap", "\t".join(names)),
        tag(
            "tiles",
            "".join(columns),
            viewLevel="WORLD",
            tilesWide=len(rows[0]),
            tilesHigh=len(rows),
        ),
        tag("features", "".join(features)),
        tag("labels", "".join(labels)),
        tag("shapes", "".join(shapes)),
        tag("notes", "".join(notes)),
    ]
    root = tag(
        "map", "\n".join(parts), **{"type": "WORLD", "hexOrientation": "COLUMNS"} | attributes
    )
    return f"<?xml version='1.1' encoding='utf-16'?>\n{root}"


def packed(text, encoding="utf-16-be"):
    return gzip.compress(f"\ufeff{text}".encode(encoding), compresslevel=1)


def wxx(*args, **parts):
    return packed(xml(*args, **parts))
