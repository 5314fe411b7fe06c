// The Clipboard API needs HTTPS. Copying a selection also works over plain HTTP.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = button.closest(".copyable").querySelector("input, textarea");
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  button.dataset.copy = document.execCommand("copy") ? " ✓ Copied" : " (selected: copy it by hand)";
  button.focus();
});

// By the button or by hand. A few words picked out of it do not count.
document.addEventListener("copy", () => {
  const field = document.activeElement.closest(".copyable textarea");
  if (field && 2 * (field.selectionEnd - field.selectionStart) > field.value.length) htmx.trigger(field, "copied");
});
