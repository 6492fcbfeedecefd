// The story: the last lines of the record, in words.

/**
 * withArrows turns "->" into an arrow that stays on one line with its neighbours.
 * @param {string} text
 */
const withArrows = (text) => text.replaceAll(" -> ", "\u00a0→\u00a0");

/** @param {Passage} note */
function drawNote(note) {
  const speaker = note.speaker && html("b", "", html("bdi", "", note.speaker));
  const element = html("p", "note " + note.class, speaker, " " + note.text);
  element.dir = "auto";
  return element;
}

/** @param {Beat} beat */
function drawBeat({ told = [], notes = [] }) {
  const sentences = told.flatMap((one) => [html("span", one.class, withArrows(one.text)), " "]);
  return html("div", "", told.length > 0 && html("p", "", ...sentences), ...notes.map(drawNote));
}

/** @returns {boolean} whether nobody has acted yet */
const isOpening = () => now.story.every((beat) => !beat.acts?.length);

// drawStory keeps the beats that it shows already, so that a screen reader reads only what is new.
function drawStory() {
  const story = byId("story");
  const keyOf = (beat) => JSON.stringify([beat.line, beat.told, beat.notes]);
  const beats = now.story.filter((beat) => beat.told || beat.notes);
  const keys = beats.map(keyOf);
  const shown = new Map([...story.children].map((element) => [element.dataset.beat, element]));
  const hasNews = keys.some((key) => !shown.has(key));
  for (const [key, element] of shown) {
    if (!keys.includes(key)) element.remove();
    if (hasNews) element.classList.remove("fresh");
  }
  for (const [place, key] of keys.entries()) {
    if (shown.has(key)) continue;
    const element = drawBeat(beats[place]);
    element.dataset.beat = key;
    // When the page has just opened, only the last beat is news.
    element.classList.toggle("fresh", shown.size > 0 || place === keys.length - 1);
    story.insertBefore(element, story.children[place] ?? null);
  }
  if (hasNews) story.scrollTop = story.scrollHeight;
}
