// The ways to another question: a control, a link, Back and Forward.
import { amend, moveTo, pushEntry, replaceEntry, takeOverHistory } from "./address.js";
import { newTurn, send, sendNow } from "./messages.js";
import { aimNow, land, reveal, saveScroll, scrollTo } from "./scrolling.js";
import { isAnswered, turns } from "./turns.js";

let lastGroup;

function addEntry() {
  saveScroll();
  pushEntry();
}

// Back undoes the change, unless it is `inPlace`. Changes of one `group` that follow each other are undone together.
// With `anew`, the question has changed even if the address has not.
export function go(changes, { inPlace, group, delay, show, anew } = {}) {
  if (show) reveal(show);
  if (!amend(changes)) return anew ? newTurn() : aimNow();
  if (inPlace || (group && group === lastGroup)) replaceEntry();
  else addEntry();
  lastGroup = group;
  if (isAnswered()) turns.cameBack = false;
  newTurn(delay);
}

export function follow(href) {
  if (moveTo(href)) addEntry();
  scrollTo(0);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function watchHistory() {
  takeOverHistory();
  let path = location.pathname;
  const arrive = (event) => {
    moveTo(location.href);
    lastGroup = undefined;
    turns.now++;
    turns.arrivals++;
    turns.cameBack = event.isTrusted;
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
