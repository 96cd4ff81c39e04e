// What is the user's own: one JSON object a store, under cardlab/<pages>/<name>/<version>. See storage.py.
import { pageName } from "./address.js";

const PREFIX = "cardlab/";
const unsaved = new Map(); // where the browser refuses storage, it lasts as long as the tab
let hasAskedToLast = false;

const isSame = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
const isOfPage = (store) => pageName().startsWith(store.split("/")[0]);

// An object sorts the keys that look like numbers, so the order is read from a copy in which none does.
function parseEntries(text) {
  const disguised = text.replace(/"((?:[^"\\]|\\.)*"):?/g, (all, rest) => (all.endsWith(":") ? `"_${rest}:` : all));
  const names = Object.keys(JSON.parse(disguised)).filter((name) => name.startsWith("_"));
  const values = JSON.parse(text);
  return new Map(names.map((name) => [name.slice(1), values[name.slice(1)]]));
}

function readStore(store) {
  try {
    return unsaved.get(store) ?? parseEntries(localStorage[PREFIX + store]);
  } catch {
    return new Map();
  }
}

function writeStore(store, entries) {
  const members = [...entries].map((pair) => pair.map((part) => JSON.stringify(part)).join(":"));
  try {
    localStorage[PREFIX + store] = `{${members.join(",")}}`;
    unsaved.delete(store);
  } catch {
    unsaved.set(store, entries);
    document.documentElement.dataset.storage = "refused";
  }
}

// Only once there is something to lose, as Firefox puts the question to the user.
export async function askToLast() {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (isGranted) document.documentElement.dataset.storage ??= "lasting";
}

// Whether a write would undo what another tab, or this one before Back, has added to the entry.
export function isBackward({ store, entry, value, grows }) {
  const stored = grows && value && readStore(store).get(entry)?.[grows];
  return Boolean(stored?.length) && !isSame(value[grows].slice(0, stored.length), stored);
}

// Entry by entry, so that two tabs do not undo each other. Returns whether anything changed.
export function keep(write) {
  const { store, entry, item, grows } = write;
  const entries = readStore(store);
  const stored = entries.get(entry);
  const value = item === undefined ? write.value : [...(Array.isArray(stored) ? stored : []), item];
  if (isSame(stored, value) || isBackward(write)) return false;
  if (value === null || grows) entries.delete(entry);
  if (value !== null) entries.set(entry, value);
  writeStore(store, entries);
  if (grows || item !== undefined) askToLast();
  return true;
}

function storedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    document.documentElement.dataset.storage = "refused";
    return [];
  }
}

// Each as a list of [entry, value].
export function storesOfPage() {
  const own = [...unsaved.keys(), ...storedNames()].filter(isOfPage).sort();
  return Object.fromEntries(own.map((store) => [store, [...readStore(store)]]));
}
