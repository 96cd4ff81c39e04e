// The tab's live parts take turns to ask for news: one poll at a time, and none while a message awaits its reply.
import { turns } from "./turns.js";

const polls = new Map(); // by the element that asks
let polling = null;
let timer;

export const isPolling = () => polling !== null;

export function planPoll() {
  clearTimeout(timer);
  if (turns.awaiting) polling = null;
  if (polling || turns.awaiting) return;
  const [element, next] = [...polls].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
  if (!next) return;
  const ask = () => {
    polls.delete(element);
    polling = element;
    turns.askedAt = performance.now();
    next.ask();
  };
  timer = setTimeout(ask, next.due - performance.now());
}

export function wantPoll(element, seconds, ask) {
  polls.set(element, { due: performance.now() + 1000 * seconds, ask });
  if (polling === element) polling = null;
  planPoll();
}

export function dropPoll(element) {
  polls.delete(element);
  if (polling === element) polling = null;
  planPoll();
}
