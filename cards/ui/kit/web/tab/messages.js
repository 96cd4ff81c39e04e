// The tab's one message to the server is its whole state, and receipt.js brings the reply. See tab.py.
import { pageName, query, respell } from "./address.js";
import { fileState, finishTransfers, readPart } from "./files.js";
import { guardMoves } from "./moves.js";
import { planPoll } from "./polls.js";
import { aimNow } from "./scrolling.js";
import { stops } from "./stops.js";
import { keep, storesOfPage } from "./storage.js";
import { isConnected } from "./streamlit.js";
import { isAnswered, turns } from "./turns.js";

let report;
let latest = null; // the id of the last message; the first page is drawn without one
let sentStores = "{}";
let pause;

export const reportTo = (deliver) => (report = deliver);

function showState() {
  document.documentElement.toggleAttribute("data-stale", turns.now > 0 && !isAnswered());
  document.documentElement.toggleAttribute("data-awaiting", turns.awaiting);
  guardMoves();
}

function expectReply() {
  clearTimeout(pause);
  latest = Math.random();
  Object.assign(turns, { awaiting: true, askedAt: performance.now() });
  planPoll();
  showState();
}

export function sendNow() {
  expectReply();
  const { now: turn, arrivals, cameBack } = turns;
  const stores = storesOfPage();
  sentStores = JSON.stringify(stores);
  report({ id: latest, turn, arrivals, cameBack, page: pageName(), query: query(), stores, halted: stops(), ...fileState() });
}

// In a task of its own, or Streamlit could fold it into a poll that is about to leave.
export function send(delay = 0) {
  expectReply();
  pause = setTimeout(sendNow, delay);
}

export function newTurn(delay) {
  turns.now++;
  send(delay);
}

const haveStoresChanged = () => JSON.stringify(storesOfPage()) !== sentStores;

export function receive(reply) {
  if (reply.id !== latest) return;
  if (reply.part) return readPart(reply.part, send);
  if (haveStoresChanged()) return newTurn(); // in another tab, so the reply's own writes could undo that
  Object.assign(turns, { awaiting: false, answered: turns.now });
  respell(reply.respelled);
  const kept = reply.kept.filter(keep).length > 0;
  if (finishTransfers(reply.file) || kept) send();
  showState();
  aimNow();
  planPoll();
}

// The server hears of the stores now, and of another tab's changes to them as soon as this one is looked at.
// Without a connection a new turn would only lock the table, and the first message after it has the stores anyway.
export function watchStores() {
  const catchUp = () => !document.hidden && isConnected() && haveStoresChanged() && newTurn();
  addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  if (haveStoresChanged() || Object.keys(stops()).length) newTurn();
  showState();
}
