// Draws Python's HTML by changing what differs, so that focus, an open menu and a press under way all survive.
import { withTab } from "./tab/meeting.js";

function morphAttributes(old, fresh) {
  // A fold is as the user left it, until the page newly asks for it to be open.
  if (old.localName === "details") fresh.open = old.open || (fresh.open && !("asked" in old.dataset));
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

function morphField(old, fresh, isNewTurn) {
  const { value, checked } = fresh;
  const isBeingTyped = old === document.activeElement && old.localName === "input" && old.value !== old.defaultValue;
  const isTold = !isBeingTyped || (isNewTurn && old.defaultValue !== value);
  morphAttributes(old, fresh);
  morphChildren(old, fresh);
  if (isTold && old.value !== value) old.value = value;
  if (old.localName === "input") old.checked = checked;
}

// A new button, or a press that began on the old move would end on the new one.
const isOtherMove = (old, fresh) => old.dataset?.move !== undefined && old.dataset.set !== fresh.dataset.set;

function morphChildren(parent, freshParent, isNewTurn) {
  const [olds, freshes] = [[...parent.childNodes], [...freshParent.childNodes]];
  for (const surplus of olds.slice(freshes.length)) surplus.remove();
  freshes.forEach((fresh, index) => {
    const old = olds[index];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName || isOtherMove(old, fresh)) old.replaceWith(fresh);
    else if (!old.attributes) old.nodeValue === fresh.nodeValue || (old.nodeValue = fresh.nodeValue);
    else if ("field" in fresh.dataset) morphField(old, fresh, isNewTurn);
    else if (old.localName !== "textarea") morphAttributes(old, fresh), morphChildren(old, fresh, isNewTurn);
  });
}

export default withTab(({ parentElement, data }, tab) => {
  const root = parentElement.querySelector(".cl-board") ?? parentElement.appendChild(document.createElement("div"));
  const { drawn } = root;
  // A reply to an earlier turn would undo what the user has done since.
  if (drawn && data.turn !== tab.turn()) return;
  root.className = "cl-board";
  root.drawn = data;
  if (drawn?.html !== data.html || drawn.turn !== data.turn) {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: data.html });
    morphChildren(root, fresh.content, drawn?.turn !== data.turn);
    tab.refocusIn(root);
  }
  tab.guardMoves();
});
