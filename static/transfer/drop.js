// Files that are dropped on the page, or a table that is pasted on it, go to the import's preview.

const dialog = document.getElementById("dialog");
let fill = null;

function offer(filling) {
  const opener = document.querySelector("[data-takes-files]");
  fill = filling;
  if (dialog.querySelector("[name=uploads]")) send();
  else if (opener && !dialog.open) opener.click();
  else fill = null;
}

function send() {
  const form = dialog.querySelector("[name=uploads]")?.form;
  if (!form || !fill) return;
  if (fill(form.elements)) form.requestSubmit();
  fill = null;
}

document.addEventListener("htmx:afterSettle", send);
document.addEventListener("dragover", (event) => event.preventDefault());

document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const dropped = new DataTransfer();
  for (const file of event.dataTransfer.files) dropped.items.add(file);
  offer(({ uploads }) => {
    uploads.files = dropped.files;
    uploads.dispatchEvent(new Event("change", { bubbles: true }));
    return uploads.files.length;
  });
});

document.addEventListener("paste", ({ target, clipboardData }) => {
  const pasted = clipboardData.getData("text");
  if (pasted.includes("\n") && !target.closest("input, textarea")) offer(({ text }) => (text.value = pasted));
});
