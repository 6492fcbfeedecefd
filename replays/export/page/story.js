// The words of a frame. They are copied from its entry in the list, which is also what is read with scripts off.

const rows = new Map([...document.querySelectorAll(".move")].map((row) => [row.dataset.id, row]));
const fightSections = document.querySelectorAll(".fight");

/**
 * @param {ParentNode} element
 * @param {string} selector
 */
const copiesOf = (element, selector) =>
  [...element.querySelectorAll(selector)].map((found) => found.cloneNode(true));

/**
 * moveNumberOf returns "" for set-up.
 * @param {Frame} frame
 */
const moveNumberOf = (frame) => rows.get(frame.id).querySelector("b").textContent;

/**
 * siblingsOf returns the frames that could follow the one before a frame, itself included.
 * @param {number} index
 * @returns {number[]}
 */
function siblingsOf(index) {
  const parent = frames[frames[index].parent];
  return (parent && frames[parent.next].siblings) ?? [index];
}

/**
 * moveInWords says what a frame's move is: its first acts, or else its first sentence.
 * @param {number} index
 */
function moveInWords(index) {
  const cast = castAt(index);
  const acts = (frames[index].acts ?? []).slice(0, 2).map((act) => `${cast[act.actor].name} ${act.verb}`);
  return acts.join(", ") || (rows.get(frames[index].id).querySelector(".told span")?.textContent ?? "");
}

/**
 * drawWhatIfLinks offers the what-ifs that start here, and at the end of one the way back.
 * @param {number} index
 */
function drawWhatIfLinks(index) {
  const frame = frames[index];
  const whatIfs = siblingsOf(index).filter((other) => frames[other].real !== undefined);
  const ways = whatIfs
    .filter((other) => other !== index)
    .map((other) => linkTo(frames[other], "What if… " + moveInWords(other)));
  if (frame.real !== undefined && frame.next === NO_FRAME) {
    ways.unshift(linkTo(frames[frame.real], "Back to what happened"));
  }
  return ways.length > 0 ? html("p", "ways", ...ways) : "";
}

/** @param {number} index */
function drawStory(index) {
  const row = rows.get(frames[index].id);
  const told = index === 0 ? copiesOf(document, "#moves .aim") : [html("p", "", ...copiesOf(row, ".told"))];
  const story = byId("story");
  const entry = row.parentElement;
  story.replaceChildren(
    ...copiesOf(entry, ".lead .note"),
    ...told,
    ...copiesOf(entry, ":scope > .note"),
    drawWhatIfLinks(index),
    ...copiesOf(row, "code"),
  );
  story.classList.remove("wordy"); // Its height is measured in the usual type.
  story.classList.toggle("wordy", story.offsetHeight > innerHeight / 4);
  story.scrollTop = 0;
}

/** @param {number} index */
function drawCaption(index) {
  const frame = frames[index];
  const isWhatIf = frame.real !== undefined;
  byId("stage").classList.toggle("imagined", isWhatIf);
  if (isWhatIf) {
    const back = linkTo(frames[frame.real], "Go back");
    byId("caption").replaceChildren(html("b", "", "What if"), html("span", "", "Not what happened"), back);
    return;
  }
  const heading = fightSections[frame.fight].querySelector("h2")?.textContent;
  const number = moveNumberOf(frame);
  const place = number ? "Move " + number : (heading ?? "Start");
  const fight = number && fightSections.length > 1 ? `Fight ${frame.fight + 1} · ` : "";
  byId("caption").replaceChildren(html("b", "", fight + place), html("span", "", frame.caption));
}

// wordsOnStage counts what there is to read, without the notation.
function wordsOnStage() {
  const text = [...byId("story").querySelectorAll(":scope > p")]
    .map((paragraph) => paragraph.textContent)
    .join(" ");
  return text.split(/\s+/).filter(Boolean).length;
}
