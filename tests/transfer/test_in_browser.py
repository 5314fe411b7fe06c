import json

from playwright.sync_api import expect

from tests.browser.hands import press, visit
from tests.transfer.sheets import actor

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.querySelector("main").dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_files_dropped_on_the_party_page_are_previewed_and_imported(page):
    visit(page, "Party")
    page.evaluate(DROP, [["wren.json", json.dumps(actor())], ["more.csv", "Name,Level\nKip,4"]])
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("level 4")
    keeping = dialog.get_by_label("Members keep their")
    expect(keeping).to_be_hidden()
    dialog.get_by_label("What to do with Kip").select_option(index=1)
    expect(keeping).to_be_visible()
    expect(keeping).to_be_checked()
    dialog.get_by_label("What to do with Kip").select_option("Leave out")
    expect(dialog).not_to_contain_text("level 4")
    press(page, "Import", "dialog")
    expect(page.get_by_role("heading", name="Wren")).to_be_visible()
    expect(page.locator("#undo")).to_contain_text("Import: Wren.")
