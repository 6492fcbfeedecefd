// The player: which frame is shown, and the clock that steps through them.

const MILLISECONDS_TO_LOOK = 900;
const MILLISECONDS_A_WORD = 240;
const SPEEDS = [1, 2, 4, 0.5];
const player = { current: 0, timer: null, speed: 1 };

// WebKit throws if the address is changed a hundred times in half a minute, as by a key that is held.
const MILLISECONDS_BETWEEN_ADDRESSES = 350;
let addressTimer = null;

const indexByAnchor = new Map();
frames.forEach((frame, index) => {
  for (const anchor of [frame.id, ...(frame.aliases ?? [])]) indexByAnchor.set("#" + anchor, index);
});

/** @param {number} index */
function show(index) {
  rows.get(frames[player.current].id).removeAttribute("aria-current");
  player.current = index;
  const frame = frames[index];
  rows.get(frame.id).setAttribute("aria-current", "true");
  drawCaption(index);
  drawChart(index);
  shrinkForBusiestFrames(index);
  drawStory(index);
  drawFrame(index); // It takes the room that the rest leaves.

  // A button that is really disabled would lose the focus.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", frame.parent === NO_FRAME);
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", frame.next === NO_FRAME);
  byId("play").setAttribute("aria-disabled", frames.length === 1);
}

/**
 * revealRow scrolls the list to the current move, unless a share of its row shows already.
 * @param {number} share from 0 to 1
 */
function revealRow(share) {
  const list = byId("moves");
  const row = rows.get(frames[player.current].id);
  const top = row.offsetTop - list.scrollTop;
  const shown = Math.min(top + row.offsetHeight, list.clientHeight) - Math.max(top, 0);
  if (shown <= 0 || shown < share * row.offsetHeight) list.scrollTop = row.offsetTop - list.clientHeight / 3;
}

/**
 * step shows a frame and changes the address. Unlike a link, it adds nothing to the browser's history.
 * @param {number} index
 */
function step(index) {
  if (index === NO_FRAME) return;
  show(index);
  revealRow(1);
  addressTimer ??= setTimeout(writeAddress, MILLISECONDS_BETWEEN_ADDRESSES);
}

// writeAddress puts the current frame into the address at once, if that is still to be done.
function writeAddress() {
  if (addressTimer === null) return;
  clearTimeout(addressTimer);
  addressTimer = null;
  history.replaceState(history.state, "", "#" + frames[player.current].id);
}

/**
 * visit is step for a link, which Back undoes. From an open panel it takes that panel's place in the history.
 * @param {number} index
 */
function visit(index) {
  writeAddress();
  const change = history.state?.isPanel ? "replaceState" : "pushState";
  history[change](null, "", "#" + frames[index].id);
  followAddress();
}

function followAddress() {
  clearTimeout(addressTimer);
  addressTimer = null;
  const index = indexByAnchor.get(location.hash) ?? 0;
  if (index !== player.current || !byId("board").hasChildNodes()) {
    pause();
    show(index);
    revealRow(0); // A row that was just clicked must not move from under the pointer.
  }
  if (location.hash && !indexByAnchor.has(location.hash)) {
    byId("story").prepend(
      html("p", "harm", `This record has no move ${location.hash}, so here is its start.`),
    );
  }
}

function pause() {
  clearTimeout(player.timer);
  player.timer = null;
  byId("play").textContent = "Play";
}

function waitForReader() {
  clearTimeout(player.timer);
  const wait = MILLISECONDS_TO_LOOK + MILLISECONDS_A_WORD * wordsOnStage();
  player.timer = setTimeout(advance, wait / player.speed);
  const countdown = html("i", "countdown");
  countdown.style.animationDuration = wait / player.speed + "ms";
  byId("play").replaceChildren("Pause", countdown);
}

function advance() {
  step(frames[player.current].next);
  if (frames[player.current].next === NO_FRAME) pause();
  else waitForReader();
}

function togglePlay() {
  if (player.timer || frames.length === 1) return pause();
  const frame = frames[player.current];
  if (frame.next !== NO_FRAME) return advance();
  step(frame.real ?? 0);
  waitForReader();
}

function changeSpeed() {
  player.speed = SPEEDS[(SPEEDS.indexOf(player.speed) + 1) % SPEEDS.length];
  byId("speed").textContent = player.speed + "×";
  if (player.timer) waitForReader();
}
