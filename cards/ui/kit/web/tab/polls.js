// The tab's live parts take turns to ask for news: one poll at a time, and none while a message awaits its reply.
const polls = new Map(); // by the element that asks
let polling = null;
let pollTimer;

function planPoll() {
  clearTimeout(pollTimer);
  if (polling || awaiting) return;
  const [element, next] = [...polls].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
  if (!next) return;
  const ask = () => {
    polls.delete(element);
    polling = element;
    askedAt = performance.now();
    next.ask();
  };
  pollTimer = setTimeout(ask, next.due - performance.now());
}

function wantPoll(element, seconds, ask) {
  polls.set(element, { due: performance.now() + 1000 * seconds, ask });
  if (polling === element) polling = null;
  planPoll();
}

function dropPoll(element) {
  polls.delete(element);
  if (polling === element) polling = null;
  planPoll();
}
