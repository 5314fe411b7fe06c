// A reply that the GM pastes into a roll's box fills in that character's totals, from that roll down.

// What a roller gave, as in "1d20+3 = 17" or "Total: 17".
const RESULT = /(?:=|total:)[\s*`]*(-?\d+)/gi;
const NUMBERS_ALONE = /^[-\d\s,;]+$/;

function totalsIn(text, takesNumbers) {
  const results = [...text.matchAll(RESULT)].map((match) => match[1]);
  if (results.length || !takesNumbers || !NUMBERS_ALONE.test(text)) return results;
  return text.match(/-?\d+/g) ?? [];
}

document.addEventListener("paste", (event) => {
  let row = event.target.closest?.(".grid-dice:has([data-totals])");
  if (!row) return;
  const text = event.clipboardData.getData("text").replaceAll("−", "-");
  const totals = totalsIn(text, event.target.matches("[data-totals]"));
  if (!totals.length) return;
  event.preventDefault();
  for (; totals.length && row?.matches(".grid-dice"); row = row.nextElementSibling) {
    const field = row.querySelector("[data-totals]");
    field.value = totals.splice(0, Number(field.dataset.totals)).join(", ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
