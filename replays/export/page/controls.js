// Buttons, keys and clicks.

/** @param {number} index */
function goTo(index) {
  pause();
  step(index);
}

/** @param {number} index */
function endOfLine(index) {
  while (frames[index].next !== NO_FRAME) index = frames[index].next;
  return index;
}

/**
 * switchLine goes to another move that was tried in place of this one.
 * @param {1|-1} by
 */
function switchLine(by) {
  const lines = siblingsOf(player.current);
  goTo(lines.at((lines.indexOf(player.current) + by) % lines.length));
}

/**
 * openPanel opens the list or the guide, or with "" closes them.
 * @param {"moves"|"guide"|""} name
 */
function openPanel(name) {
  const before = document.body.dataset.panel;
  document.body.dataset.panel = name;
  for (const panel of ["moves", "guide"]) byId("show-" + panel).setAttribute("aria-pressed", panel === name);
  if (name) byId(name).focus();
  else if (before) byId("show-" + before).focus();
}

/**
 * An open panel is one step in the history, so that a phone's Back closes it. Closing it takes that step back.
 * @param {"moves"|"guide"} name
 */
function togglePanel(name) {
  if (document.body.dataset.panel === name) return closePanel();
  pause();
  writeAddress();
  if (!history.state?.isPanel) history.pushState({ isPanel: true }, "");
  openPanel(name);
}

function closePanel() {
  openPanel("");
  if (history.state?.isPanel) history.back();
}
addEventListener("popstate", () => openPanel(""));

// backOut closes the open panel, or else leaves a what-if.
function backOut() {
  if (document.body.dataset.panel) closePanel();
  else goTo(frames[player.current].real ?? player.current);
}

const buttons = {
  first: () => goTo(0),
  back: () => goTo(frames[player.current].parent),
  play: togglePlay,
  next: () => goTo(frames[player.current].next),
  last: () => goTo(endOfLine(player.current)),
  speed: changeSpeed,
  "show-moves": () => togglePanel("moves"),
  "show-guide": () => togglePanel("guide"),
};
for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;

const keys = {
  Home: buttons.first,
  ArrowLeft: buttons.back,
  " ": buttons.play,
  ArrowRight: buttons.next,
  End: buttons.last,
  ArrowUp: () => switchLine(-1),
  ArrowDown: () => switchLine(1),
  Escape: backOut,
};

// Space presses a control only for someone who reached it with Tab. After a click it plays.
let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false));

/**
 * takesKey reports whether a key is the player's, and not the browser's.
 * @param {KeyboardEvent} event
 */
function takesKey(event) {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return false;
  if (event.target.closest?.("#guide") && event.key !== "Escape") return false; // The keys scroll the guide.
  if (event.key === " ") return !(isTabbing && event.target.matches("button, summary"));
  const switchesLine = event.key === "ArrowUp" || event.key === "ArrowDown";
  return !switchesLine || siblingsOf(player.current).length > 1;
}

addEventListener("keydown", (event) => {
  if (event.key === "Tab") isTabbing = true;
  if (!takesKey(event)) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("keyup", (event) => {
  if (event.key === " " && takesKey(event)) event.preventDefault(); // Firefox presses a button as the key comes up.
});

addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link && !event.target.closest(".plot")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // It opens in another tab.
  event.preventDefault();
  visit(link ? indexByAnchor.get(link.hash) : frames.indexOf(frameUnder(event)));
  openPanel("");
});
byId("chart").addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" && event.target.closest(".plot")) previewChance(event);
});
byId("chart").addEventListener("pointerleave", () => drawChart(player.current));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => show(player.current));

// The anchors are for reading with scripts off. Here they would make the browser scroll the list.
for (const anchor of document.querySelectorAll("#moves [id]")) anchor.removeAttribute("id");
document.body.classList.add("playing");
followAddress();
