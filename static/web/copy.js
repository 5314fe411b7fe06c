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
