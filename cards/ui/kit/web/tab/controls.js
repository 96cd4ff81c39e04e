// What links, buttons and fields do, wherever they are drawn. See controls.py.
const TYPING_PAUSE_MS = 250;
const DOUBLE_TAP_MS = 400;
let movedAt = -Infinity;

const parsed = (element, name) => JSON.parse(element.dataset[name] ?? "null");

// A move is made from the position on show, so it waits while that is stale. And the next position's button stands
// in the same place, where a double tap would hit it.
function guardMoves() {
  const resting = performance.now() - movedAt < DOUBLE_TAP_MS;
  for (const button of document.querySelectorAll("[data-move]")) {
    button.ariaDisabled = resting || button.closest(".cl-board").drawn.turn !== turn;
  }
}

function operate(control, changes, options) {
  const drawn = control.closest(".cl-board")?.drawn;
  if (drawn?.turn === turn && answeredTurn !== turn) respell(drawn.respelled);
  go({ ...drawn?.resets, ...changes }, { ...parsed(control, "how"), ...options });
}

function press(button) {
  if (button.ariaDisabled === "true") return;
  const before = turn;
  const kept = "keep" in button.dataset && keep(parsed(button, "keep"));
  if ("move" in button.dataset) {
    movedAt = performance.now();
    setTimeout(guardMoves, DOUBLE_TAP_MS + 10);
  }
  operate(button, parsed(button, "set"));
  if (kept && turn === before) askAgain();
}

function toggle(button) {
  button.ariaPressed = button.ariaPressed !== "true";
  const pressed = button.closest(".cl-board").querySelectorAll(`[data-toggle][name="${button.name}"][aria-pressed=true]`);
  operate(button, { [button.name]: [...pressed].map(({ value }) => value).join(",") });
}

function enter(field, options) {
  if (!field.reportValidity()) return;
  const value = field.type === "checkbox" ? String(Number(field.checked)) : field.value;
  if (field.dataset.store) keep([field.dataset.store, field.name, value]);
  operate(field, { [field.name]: value }, options);
}

function click(event) {
  const control = event.target.closest?.("a[data-inside], button");
  if (!control) return;
  const { dataset } = control;
  if ("inside" in dataset && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    follow(control.href);
  } else if ("set" in dataset) press(control);
  else if ("toggle" in dataset) toggle(control);
  else if ("download" in dataset) download(dataset.download);
  else if ("halt" in dataset) halt(...parsed(control, "halt"));
  else if ("paste" in dataset) {
    const text = control.closest("details").querySelector("textarea").value;
    openFile(new File([text], dataset.paste), parsed(control.closest("[data-upload]"), "upload"));
  }
}

function change({ target }) {
  if (target.matches("[data-field]:not([type=search])")) enter(target);
  if (!target.matches("[data-upload] [type=file]") || !target.files.length) return;
  openFile(target.files[0], parsed(target.closest("[data-upload]"), "upload")).finally(() => (target.value = ""));
}

function drop(event) {
  const place = event.target.closest?.("[data-upload]");
  if (!place || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openFile(event.dataTransfer.files[0], parsed(place, "upload"));
}

function watchControls() {
  document.addEventListener("click", click);
  document.addEventListener("change", change);
  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-field][type=search]")) enter(target, { group: target.name, delay: TYPING_PAUSE_MS });
  });
  for (const type of ["dragover", "drop"]) document.addEventListener(type, drop);
}
