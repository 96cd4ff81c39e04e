// A group of the menu closes as a menu does: on a choice, a tap or the focus elsewhere, or Escape.
function closeGroups(isKept) {
  for (const group of document.querySelectorAll(".cl-menu details[open]")) {
    if (isKept(group)) continue;
    if (group.contains(document.activeElement)) group.firstChild.focus({ preventScroll: true });
    group.open = false;
  }
}

export function watchMenu() {
  document.addEventListener("click", ({ target }) => closeGroups((group) => group.firstChild === target));
  document.addEventListener("keyup", ({ key, target }) => closeGroups((group) => key !== "Escape" && group.contains(target)));
}
