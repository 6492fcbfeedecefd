// The film: every frame of the record, and the board of each. A frame is one move, or one run of set-up.
// Frames refer to each other by their index in the film.

/**
 * @typedef {object} Frame
 * @property {string} id its anchor
 * @property {string[]} [aliases] other anchors that lead to it
 * @property {number} parent
 * @property {number} next
 * @property {number[]} [siblings] the frames that follow the same one, this included
 * @property {number} [real] in a what-if, the frame of the main line that it departs from
 * @property {number} fight
 * @property {string} [caption]
 * @property {number} seats
 * @property {[number, number, string?][]} [changes] the seat, look and any new name of each fighter who has changed
 * @property {Act[]} [acts]
 * @property {{x: number, win: number}} [chance] its point in the chart, in percent
 */

/** @type {{frames: Frame[], looks: Piece[]}} a look is a piece without its seat and name, which many can share */
const { frames, looks } = JSON.parse(byId("film").textContent);
const NO_FRAME = -1;

/**
 * castAt returns the fighters of a frame, by seat. A frame lists only those that changed.
 * @param {number} index
 * @returns {Piece[]}
 */
function castAt(index) {
  const path = [];
  for (let i = index; i !== NO_FRAME; i = frames[i].parent) path.push(frames[i]);
  const pieces = [];
  for (const frame of path.reverse()) {
    pieces.length = frame.seats;
    for (const [seat, look, name] of frame.changes ?? []) {
      pieces[seat] = { ...looks[look], seat, name: name ?? pieces[seat].name };
    }
  }
  return pieces;
}

/** @param {number} index */
function drawFrame(index) {
  const frame = frames[index];
  const follows = frame.parent !== NO_FRAME && frames[frame.parent].fight === frame.fight;
  const before = follows ? castAt(frame.parent) : [];
  drawBoard(byId("board"), {
    cast: castAt(index),
    before,
    acts: frame.acts ?? [],
    occasion: String(frame.fight),
  });
}

// The fight and the window's size for which the board was last shrunk.
let shrunkFor = "";

/**
 * shrinkForBusiestFrames draws the fight's busiest frames first, so that the board keeps one size throughout.
 * @param {number} index
 */
function shrinkForBusiestFrames(index) {
  const FRAMES_TRIED = 5;
  const CHARACTERS_AN_ACT = 100; // So much text takes about the room of one act.
  const { fight, seats } = frames[index];
  const occasion = `${fight} ${innerWidth} ${innerHeight}`;
  if (occasion === shrunkFor) return;
  shrunkFor = occasion;
  const roomNeeded = (i) => {
    const characters = rows.get(frames[i].id).parentElement.textContent.length;
    return (frames[i].acts?.length ?? 0) + characters / CHARACTERS_AN_ACT;
  };
  const withSameCast = [...frames.keys()].filter(
    (i) => frames[i].fight === fight && frames[i].seats === seats,
  );
  const busiest = withSameCast.sort((a, b) => roomNeeded(b) - roomNeeded(a)).slice(0, FRAMES_TRIED);
  for (const busy of busiest) {
    drawStory(busy);
    drawFrame(busy);
  }
}

/**
 * @param {Frame} frame
 * @param {string} text
 */
function linkTo(frame, text) {
  const link = html("a", "", text);
  link.href = "#" + frame.id;
  return link;
}
