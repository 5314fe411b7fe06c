"""The least that makes an .xlsx or .ods file."""

import io
import zipfile
from xml.sax.saxutils import escape

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def cells(*rows, first=1):
    return {
        f"{column}{number}": value
        for number, row in enumerate(rows, first)
        for column, value in zip("ABCDEFGH", row, strict=False)
    }


def _xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def xlsx(hidden=(), **worksheets):
    sheets, links, files = "", "", {}
    for name, values in worksheets.items():
        state = "hidden" if name in hidden else "visible"
        sheets += f'<sheet name="{name}" state="{state}" r:id="{name}"/>'
        links += f'<Relationship Id="{name}" Type="{_OFFICE}/worksheet" '
        links += f'Target="worksheets/{name}.xml"/>'
        data = "".join(_xlsx_cell(*each) for each in values.items())
        files[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    main = f'<Relationship Id="main" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{main}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{_OFFICE}"><sheets>{sheets}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(files)


def _ods_row(row):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    return f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>"


def ods(name, *rows):
    table = f'<table:table table:name="{name}">{"".join(map(_ods_row, rows))}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )
