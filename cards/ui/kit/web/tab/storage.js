// What is the user's own: one JSON object a store, under cardlab/<pages>/<name>/<version>. See storage.py.
const PREFIX = "cardlab/";
const unsaved = {}; // where the browser refuses storage, it lasts as long as the tab

function readStore(store) {
  try {
    return unsaved[store] ?? JSON.parse(localStorage[PREFIX + store]) ?? {};
  } catch {
    return {};
  }
}

// Entry by entry, so that two tabs do not undo each other. Returns whether anything changed.
function keep([store, entry, value]) {
  const entries = { ...readStore(store) };
  if (JSON.stringify(entries[entry] ?? null) === JSON.stringify(value)) return false;
  if (value === null) delete entries[entry];
  else entries[entry] = value;
  try {
    localStorage[PREFIX + store] = JSON.stringify(entries);
    delete unsaved[store];
  } catch {
    unsaved[store] = entries;
  }
  return true;
}

function storesOfPage() {
  const stores = Object.keys(unsaved);
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) stores.push(key.slice(PREFIX.length));
  } catch {}
  const own = stores.filter((store) => pageName().startsWith(store.split("/")[0]));
  return Object.fromEntries(own.map((store) => [store, readStore(store)]));
}
