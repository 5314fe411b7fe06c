// For a list on which a choice does something at once: a key opens it, and chooses nothing.

export function openOnKeys(selector) {
  document.addEventListener("keydown", (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const chooses = /^(\S|Arrow.*|Page.*|Home|End)$/.test(key) && !(altKey || ctrlKey || metaKey);
    if (!chooses || !target.matches(selector) || !target.showPicker) return;
    event.preventDefault();
    target.showPicker();
  });
}
