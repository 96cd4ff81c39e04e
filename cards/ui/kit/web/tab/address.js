// The address is the question. Every change to it is a new turn, and the page is stale until that turn is answered.
const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
let address = new URL(location.href);
let turn = 0;
let arrivals = 0;
let lastGroup;

function writeHistory(write, state) {
  try {
    write(state, "", address);
  } catch {} // Safari refuses a burst of these, and the next one catches up
}

function amend(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
}

// The server's own spelling of the same question.
function respell(changes) {
  amend(changes);
  if (address.href !== location.href) writeHistory(replace, history.state);
}

// Back undoes the change, unless it is `inPlace`. Changes of one `group` that follow each other are undone together.
function go(changes, { inPlace, group, delay, show } = {}) {
  const before = address.href;
  amend(changes);
  if (show) reveal(show);
  if (address.href === before) return aimNow();
  if (inPlace || (group && group === lastGroup)) writeHistory(replace, history.state);
  else pushEntry();
  lastGroup = group;
  turn++;
  send(delay);
}

function pushEntry() {
  saveScroll();
  writeHistory(push, {});
}

function follow(href) {
  address = new URL(href);
  if (address.href !== location.href) pushEntry();
  scroller()?.scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

function watchHistory() {
  // Streamlit would add an entry for each reply, however late.
  history.pushState = history.replaceState = () => {};
  let path = location.pathname;
  const arrive = (event) => {
    address = new URL(location.href);
    lastGroup = undefined;
    turn++;
    arrivals++;
    land(event.state);
    if (path === location.pathname) {
      event.stopImmediatePropagation();
      return send();
    }
    path = location.pathname;
    sendNow(); // before Streamlit hears of the new page, and asks for it
  };
  addEventListener("popstate", arrive, true);
}

const pageName = () => address.pathname.split("/").findLast(Boolean) ?? "";
