// The address, which is the question, and its entry in the history.
const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
let address = new URL(location.href);

export const query = () => address.search.slice(1);
export const param = (name) => address.searchParams.get(name);
export const pageName = () => address.pathname.split("/").findLast(Boolean) ?? "";

function writeHistory(write, state, url) {
  try {
    write(state, "", url);
  } catch {
    // Safari refuses a burst of these, and the next one catches up.
  }
}

export const pushEntry = () => writeHistory(push, {}, address);
export const replaceEntry = () => writeHistory(replace, history.state, address);
export const noteInEntry = (state) => writeHistory(replace, state);

// Streamlit would add an entry for each reply, however late.
export const takeOverHistory = () => (history.pushState = history.replaceState = () => {});

// Returns whether that is another address than the browser shows.
export function moveTo(href) {
  address = new URL(href);
  return address.href !== location.href;
}

// Returns whether anything changed.
export function amend(changes) {
  const before = address.href;
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address.href !== before;
}

// The server's own spelling of the same question.
export function respell(changes) {
  amend(changes);
  if (address.href !== location.href) replaceEntry();
}
