// The dock, below the board: this device's question, or else whom the table waits for.

/**
 * @param {Entry} entry
 * @returns {string} who is to answer it
 */
function answererInWords(entry) {
  const seat = now.table.seats.find((one) => one.name === entry.name);
  if (!seat) return now.you.served ? aliasOf(entry.name) : "the game master";
  const who = aliasOf(entry.name) + (entry.dice ? "'s dice" : "");
  if (seat.free) return who + " (a free seat)";
  if (seat.away) return who + " (away)";
  return who;
}

/** @returns {string} whom the table waits for, or how the fight has ended */
function awaitedInWords() {
  const MOST_NAMED = 5;
  if (now.view.need === "over") return verdict();
  const names = [...new Set(now.waiting.map(answererInWords))];
  if (names.length === 0) return "Waiting for the game master.";
  const others = names.length > MOST_NAMED ? " and others" : "";
  return `Waiting for ${names.slice(0, MOST_NAMED).join(", ")}${others}.`;
}

/** @returns {Child[]} what a player sees while they have nothing to answer */
function drawOwnFighter() {
  const own = fighterNamed(isMine(dock.fighter) ? dock.fighter : now.you.seats[0]);
  if (!own) return [];
  return [html("p", "question", html("b", "", "You are ", html("bdi", "", own.alias))), drawSheet(own)];
}

/** @returns {Child[]} */
function dockContent() {
  const entry = currentEntry();
  const isOver = now.view.need === "over";
  const needsSeat = now.you.seats.length === 0 && now.you.may_join;
  const invites = now.you.owns && now.table.seats.some((seat) => seat.free) && !isOver;
  const hasChosen = now.view.need === "secret" && dock.secret && !entry;
  return [
    drawProposal(),
    invites && linkToShare("Send your friends this link", now.you.owns.join),
    !entry?.ask && !needsSeat && html("p", "awaited", awaitedInWords()),
    hasChosen && html("p", "", `You have chosen ${dock.secret}.`),
    ...(isOver ? drawEnding() : []),
    ...(needsSeat ? drawFreeSeats() : []),
    ...(entry ? drawMove(entry) : drawOwnFighter()),
  ];
}

/** @returns {HTMLElement[]} */
const scrollingParts = () => [...byId("dock").querySelectorAll(".scroll, .slot .chips")];

/**
 * refocus gives the focus to the control with a key, or else keeps it in the dock.
 * @param {string|undefined} key
 */
function refocus(key) {
  const controls = [...byId("dock").querySelectorAll("[data-key]:enabled")];
  const same = controls.find((control) => control.dataset.key === key);
  const fallback = byId("dock").querySelector(".scroll");
  if (!same) fallback.tabIndex = -1;
  (same ?? fallback).focus({ preventScroll: true });
}

/**
 * fillDock replaces what the dock holds. The focus stays, and so does the scrolling while the question does.
 * @param {HTMLElement} content
 * @param {Entry|undefined} entry
 */
function fillDock(content, entry) {
  const element = byId("dock");
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const offsets = scrollingParts().map((part) => ({ left: part.scrollLeft, top: part.scrollTop }));
  element.replaceChildren(content, entry ? html("div", "go") : "");
  element.classList.toggle("my-turn", Boolean(entry?.ask));
  element.classList.toggle("settling", isSettling());
  if (entry) drawGo();
  if (dock.drawnQuestion === dock.question) {
    for (const [place, part] of scrollingParts().entries()) part.scrollTo(offsets[place] ?? {});
  }
  dock.drawnQuestion = dock.question;
  if (focused) refocus(focused.dataset.key);
}

// drawDock leaves the dock alone unless it has changed.
function drawDock() {
  if (link.isRefused || dock.isTouched) return; // A tap is lost if its button is replaced under the finger.
  followEnding();
  followQuestion();
  const entry = currentEntry();
  const content = html("div", "scroll", ...dockContent());
  const sources = [
    content.innerHTML,
    dock.question,
    isSettling(),
    dock.draft?.picks,
    entry?.forms,
    now.lists,
  ];
  const drawnFrom = JSON.stringify(sources);
  if (drawnFrom === dock.drawnFrom) return;
  dock.drawnFrom = drawnFrom;
  fillDock(content, entry);
  markAim();
}

function letGoOfDock() {
  if (!dock.isTouched) return;
  dock.isTouched = false;
  if (now) setTimeout(drawDock); // The click comes first.
}

/** @param {string} reason */
function showRefusal(reason) {
  dock.drawnFrom = "";
  document.title = "bout";
  const tryAgain = button("", () => location.reload(), "Try again");
  const toLobby = memory.get(SITE) && anchor("button", SITE + "/", "Lobby");
  byId("dock").replaceChildren(html("p", "awaited", sentence(reason)), html("div", "row", tryAgain, toLobby));
}
