// A break in the connection. After it the session may be a new one, which knows nothing until it is told.
import { send } from "./messages.js";
import { isPolling } from "./polls.js";
import { isConnected, isRunning } from "./streamlit.js";
import { turns } from "./turns.js";

const PATIENCE_MS = 15_000;
const notice = Object.assign(document.createElement("div"), { className: "cl-offline", role: "status" });
let wasConnected = true;

function offlineWords() {
  const waiting = turns.now - turns.answered;
  const kept = waiting > 1 ? `Your ${waiting} changes are kept` : "What you enter is kept";
  return `No connection. ${kept}, and answered when it is back.`;
}

export function checkConnection() {
  const words = isConnected() ? "" : offlineWords();
  if (!notice.isConnected) document.body.append(notice);
  if (notice.textContent !== words) notice.textContent = words;
  const isOverdue = (turns.awaiting || isPolling()) && performance.now() - turns.askedAt > PATIENCE_MS;
  if (isConnected() && (!wasConnected || (isOverdue && !isRunning()))) send();
  wasConnected = isConnected();
}
