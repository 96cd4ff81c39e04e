// The tab: one for the whole visit, which holds the page's state and serves the other components. See tab.py.
import { addLiveRegion, announce } from "./tab/announcer.js";
import { checkConnection } from "./tab/connection.js";
import { TYPING_PAUSE_MS, watchControls } from "./tab/controls.js";
import { refocus, refocusIn, watchFocus } from "./tab/focus.js";
import { offerTab } from "./tab/meeting.js";
import { watchMenu } from "./tab/menu.js";
import { receive, reportTo, watchStores } from "./tab/messages.js";
import { guardMoves } from "./tab/moves.js";
import { go, watchHistory } from "./tab/navigation.js";
import { dropPoll, wantPoll } from "./tab/polls.js";
import { watchScrolling } from "./tab/scrolling.js";
import { askToLast } from "./tab/storage.js";
import { closeDialog, watchApp } from "./tab/streamlit.js";
import { turns } from "./tab/turns.js";

const ROUND_MS = 250;
let hasStarted = false;

function makeRound() {
  closeDialog();
  checkConnection();
  if (turns.awaiting) return;
  announce();
  refocus();
  if (document.querySelector(".cl-lasting")) askToLast();
}

function start() {
  addLiveRegion();
  watchHistory();
  watchScrolling();
  watchControls();
  watchMenu();
  watchFocus();
  watchStores();
  watchApp(({ scheme }) => {
    document.documentElement.dataset.scheme = scheme;
    checkConnection();
  });
  setInterval(makeRound, ROUND_MS);
  const turn = () => turns.now;
  offerTab({ turn, go, receive, guardMoves, refocusIn, wantPoll, dropPoll, TYPING_PAUSE_MS });
}

export default function ({ setStateValue }) {
  reportTo((message) => setStateValue("message", message));
  if (!hasStarted) start();
  hasStarted = true;
}
