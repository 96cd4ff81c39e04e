// What links, buttons and fields do, wherever they are drawn. See controls.py.
import { param, respell } from "./address.js";
import { holdFile, wantDownload } from "./files.js";
import { newTurn, send } from "./messages.js";
import { isSecondOfDoubleTap, restMoves } from "./moves.js";
import { follow, go } from "./navigation.js";
import { stopAt } from "./stops.js";
import { isBackward, keep } from "./storage.js";
import { isAnswered, turns } from "./turns.js";

export const TYPING_PAUSE_MS = 250;

const parsed = (element, name) => JSON.parse(element.dataset[name] ?? "null");

function operate(control, changes, options) {
  const drawn = control.closest(".cl-board")?.drawn;
  if (drawn?.turn === turns.now && !isAnswered()) respell(drawn.respelled);
  const added = Object.entries(parsed(control, "adds") ?? {}).map(([name, text]) => [name, (param(name) ?? "") + text]);
  go({ ...drawn?.resets, ...changes, ...Object.fromEntries(added) }, { ...parsed(control, "how"), ...options });
}

function press(button) {
  if (button.ariaDisabled === "true") return;
  const write = parsed(button, "keep");
  if (write && isBackward(write)) return newTurn();
  const isLogged = write?.item !== undefined;
  if (isLogged && isSecondOfDoubleTap(button)) return;
  if ("move" in button.dataset) restMoves();
  if ("adds" in button.dataset || isLogged) button.dataset.tapped = "";
  operate(button, parsed(button, "set"), { anew: write && keep(write) });
}

async function openFile(file, { limit, resets }) {
  await holdFile(file, limit);
  go({ ...resets, file: file.name }, { show: ".cl-answer", anew: true });
}

function toggle(button) {
  button.ariaPressed = button.ariaPressed !== "true";
  const pressed = button.closest(".cl-board").querySelectorAll(`[data-toggle][name="${button.name}"][aria-pressed=true]`);
  operate(button, { [button.name]: [...pressed].map(({ value }) => value).join(",") });
}

function enter(field, options) {
  if (!field.reportValidity()) return;
  const value = field.type === "checkbox" ? String(Number(field.checked)) : field.value;
  if (field.dataset.store) keep({ store: field.dataset.store, entry: field.name, value });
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
  else if ("download" in dataset) wantDownload(dataset.download), send();
  else if ("halt" in dataset) stopAt(...parsed(control, "halt")), send();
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

export function watchControls() {
  document.addEventListener("click", click);
  document.addEventListener("change", change);
  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-field][type=search]")) enter(target, { group: target.name, delay: TYPING_PAUSE_MS });
  });
  for (const type of ["dragover", "drop"]) document.addEventListener(type, drop);
}
