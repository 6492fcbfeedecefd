// Putting the page together.

/**
 * show draws the page from a reply that has just come.
 * @param {Reply} reply
 */
function show(reply) {
  const before = now;
  now = reply;
  document.body.classList.toggle("watching", isWatching());
  document.body.classList.toggle("opening", isOpening());
  byId("title").textContent = now.view.title;
  byId("score").textContent = scoreInWords();
  drawDock();
  drawStory();
  drawStage(before); // It takes the room that the rest leaves.
  refreshPanel();
  announceTurn();
  if (before) {
    showOverlays(before);
    showNotices(before);
  }
}

/** @returns {string} the score of a series, or else the round of a game that is played in rounds of cards */
function scoreInWords() {
  const { match, need, round } = now.view;
  if (match) return match.score.map((side) => side.wins).join("–");
  return need === "secret" ? `Round ${round}` : "";
}

let wasMyTurn = false;

// announceTurn tells a player who is not looking that it is their turn: in the title, aloud, and with a buzz.
function announceTurn() {
  const BUZZ_MILLISECONDS = 80;
  const isMyTurn = ownQuestions().length > 0;
  document.title = (isMyTurn ? "● Your turn · " : "") + now.view.title;
  byId("announcement").textContent = isMyTurn ? "Your turn." : awaitedInWords();
  if (isMyTurn && !wasMyTurn) {
    playTune(TUNES.turn);
    if (audio) navigator.vibrate?.(BUZZ_MILLISECONDS); // Like sound, it is allowed only after a touch.
  }
  wasMyTurn = isMyTurn;
}

/**
 * showNotices shows those that have come since a reply.
 * @param {Reply} before
 */
function showNotices(before) {
  const lastShown = before.table.notices.at(-1)?.number ?? 0;
  const notices = now.table.notices.filter((notice) => notice.number > lastShown);
  if (notices.length > 0) toast(notices.map((notice) => notice.text).join(" "));
}

// A tap on the board picks a target. A fighter who can be no target shows their sheet.
byId("board").onclick = (event) => {
  const element = now && tappedElement(event);
  if (!element) return;
  const isTarget = aim(nameOn(element));
  if (!isTarget && !element.dataset.thing) showSheet(nameOn(element));
};
byId("show-rules").onclick = showRules;
byId("show-menu").onclick = () => now && openLivePanel("Menu", drawMenu);
byId("close-panel").onclick = closePanel;
byId("panel").onclick = (event) => {
  const box = byId("panel").getBoundingClientRect();
  const isOnBackdrop =
    event.target === byId("panel") &&
    (event.clientY < box.top || event.clientX < box.left || event.clientX > box.right);
  if (isOnBackdrop) closePanel();
};
byId("panel").onclose = () => document.body.append(byId("toast")); // toast may have moved it into the panel.
byId("dock").onpointerdown = () => (dock.isTouched = true);
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, letGoOfDock);
addEventListener("click", allowSound);
addEventListener("resize", () => now && drawStage(now));
addEventListener("hashchange", () => location.reload());
openLink();
