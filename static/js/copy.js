// Copying a board's snippet. The buttons stay hidden without JavaScript.

const status = /** @type {HTMLElement} */ (document.getElementById("copied"));

for (const button of document.querySelectorAll("button")) {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLTextAreaElement)) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Copied.";
    } catch {
      // Only HTTPS pages have a clipboard.
      status.textContent = "It is selected: press Ctrl+C to copy it.";
    }
  });
}

// What is copied must be what is chosen, so a choice is shown at once. The fragment keeps the focus.
for (const choice of document.querySelectorAll("select")) {
  const form = /** @type {HTMLFormElement} */ (choice.form);
  choice.addEventListener("change", () => {
    form.action = `#${choice.id}`;
    form.submit();
  });
}
