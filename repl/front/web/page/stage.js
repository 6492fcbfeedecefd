// The stage: the board, drawn from the latest reply.

/** @param {Stat} stat */
function isOnCard(stat) {
  const isEmptyLabel = !stat.text && ["badge", "note"].includes(stat.shape);
  return stat.shape === "life" || (stat.level === "card" && !isEmptyLabel);
}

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

// drawField draws what belongs to no fighter: the blow that is on its way, the fight's own stats, and the things.
function drawField() {
  const MOST_TARGETS_NAMED = 3;
  const { things = [], field, blow } = now.view;
  const drawThing = (thing) => {
    const element = html("span", "", thing.name + (thing.count > 1 ? " ×" + thing.count : ""));
    element.dataset.thing = thing.name;
    return element;
  };
  const drawStat = (stat) => html("span", "", capitalised(stat.label ?? "") + " ", html("b", "", stat.text));
  const aims = blow?.targets
    .slice(0, MOST_TARGETS_NAMED)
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

/** @type {Scene} the last in which something happened */
let scene = { cast: [], before: [], acts: [], occasion: "" };

/**
 * drawStage draws the board. What was done last stays on it until something else is.
 * @param {?Reply} before
 */
function drawStage(before) {
  const cast = castOf(now);
  const hasMoved =
    !before || !isSameJSON(cast, scene.cast) || !isSameJSON(now.story.at(-1).acts, before.story.at(-1).acts);
  if (hasMoved) scene = nextScene(cast, before);
  byId("board").classList.toggle("still", !hasMoved || !before);
  drawBoard(byId("board"), {
    ...scene,
    occasion: [now.view.title, now.view.match?.fight, cast.length, isWatching(), isOpening()].join(),
    field: drawField(),
    largest: isWatching() ? Infinity : undefined,
  });
  now.view.fighters.forEach(markFighter);
  markAim();
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const isSameJSON = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * nextScene returns the scene that shows what has happened since a reply.
 * @param {Piece[]} cast
 * @param {?Reply} before
 * @returns {Scene}
 */
function nextScene(cast, before) {
  const news = newsSince(before).filter((beat) => beat.acts?.length || beat.told?.length);
  // A single line is shown whole, so that an answer appears beside the attack that it answers.
  const beats = news.length === 1 ? now.story.filter((beat) => beat.line === news[0].line) : news;
  const isOnBoard = (act) => [act.actor, ...(act.targets ?? [])].every((seat) => seat < cast.length);
  const isSameCast = cast.length >= scene.cast.length && now.view.title === before?.view.title;
  return {
    cast,
    before: news.length > 0 && isSameCast ? scene.cast : [],
    acts: beats.flatMap((beat) => beat.acts ?? []).filter(isOnBoard),
    occasion: "",
  };
}

/**
 * markFighter adds what only a live table knows: whose fighter it is, whether it is due, and its card face down.
 * @param {Fighter} fighter
 * @param {number} seat
 */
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

// markAim outlines the targets of the move in the making.
function markAim() {
  const aimed = aimedNames();
  for (const element of byId("board").querySelectorAll("[data-seat], [data-thing]")) {
    element.classList.toggle("aimed", aimed.includes(nameOn(element)));
  }
}

/**
 * tappedElement returns what a finger meant. A goon is smaller than a fingertip, so the nearest that stands counts.
 * @param {MouseEvent} event
 * @returns {?HTMLElement}
 */
function tappedElement(event) {
  const REACH = 30; // pixels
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
