// The stage: the board and the story.

/** @type {?Reply} the latest */
let now = null;

const fighterNamed = (name) => now.view.fighters.find((fighter) => fighter.name === name);
const aliasOf = (name) => fighterNamed(name)?.alias ?? name;
const isMine = (name) => now.you.seats.includes(name);
const isWatching = () => now.you.seats.length === 0 && !now.you.may_join;

/** @param {Stat} stat */
const isOnCard = (stat) =>
  stat.shape === "life" || (stat.level === "card" && (stat.text || !["badge", "note"].includes(stat.shape)));

/**
 * @param {Reply} reply
 * @returns {Piece[]}
 */
function castOf({ view }) {
  const teamAlias = (team) => view.fighters.find((fighter) => fighter.name === team)?.alias ?? team;
  return view.fighters.map((fighter, seat) => ({
    seat,
    name: fighter.alias,
    team: teamAlias(fighter.team),
    out: fighter.out,
    crowd: fighter.minor ? fighter.crowd : undefined,
    stats: fighter.stats
      .filter(isOnCard)
      .map((stat) => (stat.shape === "pool" ? { ...stat, dice: undefined } : stat)),
  }));
}

function drawField() {
  const { things = [], field, blow } = now.view;
  const drawThing = (thing) => {
    const element = html("span", "", thing.name + (thing.count > 1 ? " ×" + thing.count : ""));
    element.dataset.thing = thing.name;
    return element;
  };
  const drawStat = (stat) => html("span", "", capitalised(stat.label ?? "") + " ", html("b", "", stat.text));
  const aims = blow?.targets
    .slice(0, 3)
    .map((aim) => `${aliasOf(aim.name)}: ${aim.text}`)
    .join("; ");
  return html(
    "p",
    "field",
    blow && html("span", "blow", `${aliasOf(blow.from)} → ${aims}`),
    ...field.filter((stat) => stat.text && stat.label).map(drawStat),
    ...things.map(drawThing),
  );
}

/**
 * newsSince returns the beats of the story that have grown, each with only its new acts and sentences.
 * @param {?Reply} before
 */
function newsSince(before) {
  if (!before) return now.story.slice(-1);
  const last = before.story.at(-1);
  const unseen = (beat, key) => (beat[key] ?? []).slice(beat.line === last.line ? last[key]?.length : 0);
  return now.story
    .filter((beat) => beat.line >= last.line)
    .map((beat) => ({
      line: beat.line,
      acts: unseen(beat, "acts"),
      told: unseen(beat, "told"),
      notes: unseen(beat, "notes"),
    }))
    .filter((beat) => beat.acts.length + beat.told.length + beat.notes.length > 0);
}

/** @type {Scene} */
let scene = { cast: [], before: [], acts: [], occasion: "" };

/**
 * drawStage draws the board. What was done last stays on it until something else is.
 * @param {?Reply} before
 */
function drawStage(before) {
  const cast = castOf(now);
  const hasMoved =
    !before ||
    JSON.stringify([cast, now.story.at(-1).acts]) !== JSON.stringify([scene.cast, before.story.at(-1).acts]);
  const isOtherCast = cast.length < scene.cast.length || now.view.title !== before?.view.title;
  if (hasMoved) {
    const news = newsSince(before).filter((beat) => beat.acts?.length || beat.told?.length);
    const whole = now.story.filter((beat) => news.some((fresh) => fresh.line === beat.line));
    const isOnBoard = (act) => [act.actor, ...(act.targets ?? [])].every((seat) => seat < cast.length);
    const acts = (news.length > 1 ? news : whole).flatMap((beat) => beat.acts ?? []).filter(isOnBoard);
    scene = { cast, before: news.length > 0 && !isOtherCast ? scene.cast : [], acts };
  }
  byId("board").classList.toggle("still", !hasMoved || !before);
  const occasion = [now.view.title, now.view.match?.fight, cast.length, isWatching()].join();
  drawBoard(byId("board"), {
    ...scene,
    occasion,
    field: drawField(),
    largest: isWatching() ? Infinity : undefined,
  });
  now.view.fighters.forEach(markFighter);
  markAim();
}

function markFighter(fighter, seat) {
  const element = byId("board").querySelector(`[data-seat="${seat}"]`);
  element.classList.toggle("mine", isMine(fighter.name));
  element.classList.toggle("due", fighter.due && !fighter.scripted);
  if (now.view.need === "secret" && !fighter.due && !fighter.out) {
    const card = html("span", "face-down");
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", "has chosen");
    element.append(card);
  }
}

/** @param {HTMLElement} element a fighter or a thing, perhaps of a board that is about to be replaced */
const nameOn = (element) => element.dataset.thing ?? now.view.fighters[element.dataset.seat]?.name;

function markAim() {
  const aimed = aimedNames();
  for (const element of byId("board").querySelectorAll("[data-seat], [data-thing]")) {
    element.classList.toggle("aimed", aimed.includes(nameOn(element)));
  }
}

/**
 * touched returns what a finger meant. A goon is smaller than a fingertip, so the nearest that stands counts.
 * @param {MouseEvent} event
 * @returns {?HTMLElement}
 */
function touched(event) {
  const REACH = 30;
  const hit = event.target.closest(".piece, .token:not(.out), [data-thing]");
  if (hit) return hit;
  const distance = (token) => {
    const box = token.getBoundingClientRect();
    return Math.hypot(box.left + box.width / 2 - event.clientX, box.top + box.height / 2 - event.clientY);
  };
  const near = [...byId("board").querySelectorAll(".token:not(.out)")].filter(
    (token) => distance(token) < REACH,
  );
  return near.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** @param {string} text */
const withArrows = (text) => text.replaceAll(" -> ", "\u00a0→\u00a0");

function drawBeat({ told = [], notes = [] }) {
  const drawNote = (note) => {
    const element = html(
      "p",
      "note " + note.class,
      note.speaker && html("b", "", html("bdi", "", note.speaker)),
      " " + note.text,
    );
    element.dir = "auto";
    return element;
  };
  const sentences = told.flatMap((one) => [html("span", one.class, withArrows(one.text)), " "]);
  return html("div", "", told.length > 0 && html("p", "", ...sentences), ...notes.map(drawNote));
}

// drawStory keeps the beats that it shows already, so that a screen reader reads only what is new.
function drawStory() {
  const story = byId("story");
  const shown = new Map([...story.children].map((element) => [element.dataset.beat, element]));
  const wanted = now.story
    .filter((beat) => beat.told || beat.notes)
    .map((beat) => [JSON.stringify([beat.line, beat.told, beat.notes]), beat]);
  const hasNews = wanted.some(([key]) => !shown.has(key));
  for (const [key, element] of shown) {
    if (!wanted.some(([other]) => other === key)) element.remove();
    if (hasNews) element.classList.remove("fresh");
  }
  wanted.forEach(([key, beat], place) => {
    if (shown.has(key)) return;
    const element = drawBeat(beat);
    element.dataset.beat = key;
    element.classList.toggle("fresh", shown.size > 0 || place === wanted.length - 1);
    story.insertBefore(element, story.children[place] ?? null);
  });
  if (hasNews) story.scrollTop = story.scrollHeight;
}
