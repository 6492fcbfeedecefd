// Putting the page together.

/** @param {Reply} reply */
function show(reply) {
  const before = now;
  now = reply;
  document.body.classList.toggle("watching", isWatching());
  byId("title").textContent = now.view.title;
  byId("score").textContent = now.view.match?.score.map((side) => side.wins).join("–") ?? "";
  drawDock();
  drawStory();
  drawStage(before); // It takes the room that the rest leaves.
  refreshPanel();
  heraldTurn();
  stageEvents(before);
}

byId("board").onclick = (event) => {
  const element = now && touched(event);
  if (element && !aim(nameOn(element)) && !element.dataset.thing) showSheet(nameOn(element));
};
byId("show-rules").onclick = showRules;
byId("show-menu").onclick = () => now && openPanel("Menu", drawMenu, true);
byId("close-panel").onclick = closePanel;
byId("panel").onclick = (event) => {
  const box = byId("panel").getBoundingClientRect();
  const isOnBackdrop =
    event.target === byId("panel") &&
    (event.clientY < box.top || event.clientX < box.left || event.clientX > box.right);
  if (isOnBackdrop) closePanel();
};
byId("panel").onclose = () => document.body.append(byId("toast"));
byId("dock").onpointerdown = () => (dock.isTouched = true);
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, letGoOfDock);
addEventListener("click", allowSound);
addEventListener("resize", () => now && drawStage(now));
addEventListener("hashchange", () => location.reload());
openLink();
