// The tab's one message to the server is its whole state, and receipt.js brings the reply. See tab.py.
// The files of this folder are joined into one module.
const PATIENCE_MS = 15_000;
const halted = {};
let report;
let latest = null; // the id of the last message; the first page is drawn without one
let awaiting = true;
let askedAt = performance.now();
let answeredTurn = -1;
let pause;

function expectReply() {
  clearTimeout(pause);
  latest = Math.random();
  awaiting = true;
  askedAt = performance.now();
  polling = null;
  planPoll();
  showState();
}

function sendNow() {
  expectReply();
  const query = address.search.slice(1);
  report({ id: latest, turn, arrivals, page: pageName(), query, stores: storesOfPage(), halted, ...fileState() });
}

// In a task of its own, or Streamlit could fold it into a poll that is about to leave.
function send(delay = 0) {
  expectReply();
  pause = setTimeout(sendNow, delay);
}

// For a change to the question that the address does not show.
function askAgain() {
  turn++;
  send();
}

function halt(run, batches) {
  if (batches === null) delete halted[run];
  else halted[run] = batches;
  send();
}

function receive(reply) {
  if (reply.id !== latest) return;
  if (reply.part) return sendPart(reply.part);
  awaiting = false;
  answeredTurn = turn;
  respell(reply.respelled);
  const kept = reply.kept.filter(keep).length > 0;
  if (finishTransfers(reply.file) || kept) send();
  showState();
  aimNow();
  planPoll();
}

function showState() {
  document.documentElement.toggleAttribute("data-stale", turn > 0 && answeredTurn !== turn);
  document.documentElement.toggleAttribute("data-awaiting", awaiting);
  guardMoves();
}

// After a break the session may be a new one, which knows nothing until it is told.
function watchConnection() {
  const app = document.querySelector("[data-testid=stApp]");
  const isConnected = () => app.dataset.testConnectionState === "CONNECTED";
  const notice = Object.assign(document.createElement("div"), { className: "cl-offline", role: "status" });
  document.body.append(notice);
  const changed = () => {
    notice.textContent = isConnected() ? "" : "No connection. What you enter is kept, and answered when it is back.";
    if (isConnected()) send();
  };
  new MutationObserver(changed).observe(app, { attributeFilter: ["data-test-connection-state"] });
  // Streamlit's own notices cover the page, and speak to developers: "restart it in your terminal".
  const closeDialog = () => document.querySelector("[data-testid=stDialog] button[aria-label=Close]")?.click();
  setInterval(() => {
    closeDialog();
    const isOverdue = (awaiting || polling) && performance.now() - askedAt > PATIENCE_MS;
    if (isOverdue && isConnected() && app.dataset.testScriptState === "notRunning") send();
  }, 250);
}

export default function ({ setStateValue }) {
  const isFirst = !report;
  report = (message) => setStateValue("message", message);
  if (!isFirst) return;
  watchHistory();
  watchScrolling();
  watchControls();
  watchConnection();
  if (Object.keys(storesOfPage()).length) askAgain();
  showState();
  const tab = { go, receive, guardMoves, wantPoll, dropPoll, TYPING_PAUSE_MS, turn: () => turn };
  window.cardLab ??= tab;
  window.cardLabIsReady?.(tab);
}
