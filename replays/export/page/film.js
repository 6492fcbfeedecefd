// The film: every frame of the record, and the board of each.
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
    for (const [seat, look, name] of frame.changes ?? []) pieces[seat] = { ...looks[look], seat, name: name ?? pieces[seat].name };
  }
  return pieces;
}

/** @param {number} index */
function drawFrame(index) {
  const frame = frames[index];
  const follows = frame.parent !== NO_FRAME && frames[frame.parent].fight === frame.fight;
  const before = follows ? castAt(frame.parent) : [];
  drawBoard(byId("board"), { cast: castAt(index), before, acts: frame.acts ?? [], occasion: String(frame.fight) });
}

// settleBoard shrinks the board at once as far as a fight's busiest frames will need, so that it keeps its form.
let settledFor = "";

/** @param {number} index */
function settleBoard(index) {
  const TRIED = 5;
  const fight = frames[index].fight;
  const occasion = `${fight} ${innerWidth} ${innerHeight}`;
  if (occasion === settledFor) return;
  settledFor = occasion;
  const weight = (i) => (frames[i].acts?.length ?? 0) + rows.get(frames[i].id).parentElement.textContent.length / 100;
  const own = [...frames.keys()].filter((i) => frames[i].fight === fight && frames[i].seats === frames[index].seats);
  for (const busy of own.sort((a, b) => weight(b) - weight(a)).slice(0, TRIED)) {
    drawStory(busy);
    drawFrame(busy);
  }
}

function linkTo(frame, text) {
  const link = html("a", "", text);
  link.href = "#" + frame.id;
  return link;
}

