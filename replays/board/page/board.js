// The board: the fighters, and the cards and dice of the last move.

const SIDE_COLOURS = 3;
const MOST_DICE_DRAWN = 24;
const MOST_FACES_ON_A_CARD = 6;
const MOST_ACTS_DRAWN = 6;
const MOST_LARGE_DICE = 4;

/**
 * @typedef {{sides: number, face?: number, dropped?: boolean}} Die
 * @typedef {{label?: string, level: string, shape?: string, value?: number, max?: number, text: string, detail?: string,
 *   dice?: Die[]}} Stat
 * @typedef {{seat: number, name: string, team: string, out?: boolean, crowd?: string, stats: Stat[]}} Piece
 * @typedef {{actor: number, verb: string, targets?: number[], card?: string, dice?: Die[], total?: number}} Act
 */

/**
 * @typedef {object} Scene is all that one picture of the board shows.
 * @property {Piece[]} cast by seat
 * @property {Piece[]} before the same before the acts; empty at the start of a fight
 * @property {Act[]} acts
 * @property {string} occasion changes with the fight, and the board is then fitted afresh
 * @property {Node} [field] what lies between the fighters and the dice
 * @property {number} [largest] the largest size of the text, in pixels
 */

/**
 * @typedef {object} PieceParts is what the board works out about a piece.
 * @property {Stat} [life]
 * @property {string} role
 * @property {string[]} badges
 * @property {Stat[]} facts its other stats
 * @property {string} colour the class of its side
 * @property {number} lost the life that the acts have cost it; below 0 if it was healed
 * @property {boolean} felled the acts have put it out
 */

/** @typedef {Piece & PieceParts} DrawnPiece */

/**
 * byShape sorts a fighter's stats into the parts of a card.
 * @param {Stat[]} stats
 */
function byShape(stats) {
  const texts = (shape) => stats.filter((stat) => stat.shape === shape).map((stat) => stat.text);
  return {
    life: stats.find((stat) => stat.shape === "life"),
    role: texts("note").map(capitalised).join(", "),
    badges: texts("badge"),
    facts: stats.filter((stat) => !["life", "note", "badge"].includes(stat.shape)),
  };
}

/**
 * lifeInWords gives bare figures their unit, as in "12/20 HP".
 * @param {Stat} life
 */
const lifeInWords = (life) =>
  /\d$/.test(life.text) && life.label ? `${life.text} ${life.label}` : life.text;

/**
 * groupBy keeps the groups in the order in which they first appear.
 * @template {Piece} T
 * @param {T[]} fighters
 * @param {"team"|"crowd"} key
 * @returns {T[][]}
 */
function groupBy(fighters, key) {
  const groups = new Map();
  for (const fighter of fighters) {
    if (!groups.has(fighter[key])) groups.set(fighter[key], []);
    groups.get(fighter[key]).push(fighter);
  }
  return [...groups.values()];
}

/**
 * drawLife draws a bar, or returns null for a fighter who has no life to count.
 * @param {DrawnPiece} fighter
 * @param {{showsText: boolean}} options
 */
function drawLife(fighter, { showsText }) {
  const life = fighter.life;
  if (!life?.max) return null;
  const bar = (className, value) => {
    const fill = html("i", className);
    fill.style.width = (100 * Math.min(value, life.max)) / life.max + "%";
    return fill;
  };
  const gauge = html(
    "div",
    "life",
    fighter.lost > 0 && bar("lost", life.value + fighter.lost),
    bar("left", life.value),
    showsText && html("span", "", lifeInWords(life)),
  );
  const hasLastPoint = life.value === 1 && life.max > 1;
  gauge.classList.toggle("hurt", life.value <= life.max / 2);
  gauge.classList.toggle("failing", life.value <= life.max / 4 || hasLastPoint);
  return gauge;
}

/**
 * @param {Stat} fact
 * @param {boolean} isLarge whether a single die is drawn, and not written
 */
function drawFact(fact, isLarge) {
  const dice = fact.dice ?? [];
  if (isLarge && dice.length === 1) return html("span", "emblem", drawDie(dice[0]));
  const text = dice.length > MOST_FACES_ON_A_CARD ? `${dice.length} dice` : fact.text || "none";
  return html("span", "", capitalised(fact.label ?? "") + " ", html("b", "", text));
}

/** @param {DrawnPiece} fighter */
const drawBadges = (fighter) => fighter.badges.map((badge) => html("span", "badge", badge));

/**
 * markChanges shows what the move did to a fighter.
 * @param {HTMLElement} element
 * @param {DrawnPiece} fighter
 */
function markChanges(element, fighter) {
  element.dataset.seat = fighter.seat;
  element.classList.toggle("out", Boolean(fighter.out));
  element.classList.toggle("felled", fighter.felled);
  element.classList.toggle("struck", fighter.lost > 0 || fighter.felled);
  if (fighter.felled) element.append(html("span", "change", "KO"));
  else if (fighter.lost > 0) element.append(html("span", "change", "−" + fighter.lost));
  else if (fighter.lost < 0) element.append(html("span", "change healed", "+" + -fighter.lost));
  return element;
}

/**
 * drawPiece draws a fighter's card.
 * @param {DrawnPiece} fighter
 * @param {boolean} isDuellist
 */
function drawPiece(fighter, isDuellist) {
  const role = fighter.role && html("span", "role", fighter.role);
  const piece = html(
    "div",
    "piece",
    html("h3", "", html("bdi", "", fighter.name), role, ...drawBadges(fighter)),
    drawLife(fighter, { showsText: true }),
    html("p", "facts", ...fighter.facts.map((fact) => drawFact(fact, isDuellist))),
  );
  return markChanges(piece, fighter);
}

/**
 * drawToken draws one of a crowd.
 * @param {DrawnPiece} fighter
 */
function drawToken(fighter) {
  const number = fighter.name.match(/\d+$/)?.[0];
  const token = html(
    "div",
    "token",
    drawFigure(fighter.out ? "×" : number),
    drawLife(fighter, { showsText: false }),
  );
  token.title = `${fighter.name}: ${fighter.life ? lifeInWords(fighter.life) : ""}`;
  token.setAttribute("role", "img");
  token.setAttribute("aria-label", fighter.out ? fighter.name + ": out" : token.title);
  return markChanges(token, fighter);
}

/** @param {DrawnPiece[]} fighters */
function drawCrowd(fighters) {
  const standing = fighters.filter((fighter) => !fighter.out);
  const label = html(
    "p",
    "",
    html("b", "", html("bdi", "", fighters[0].crowd)),
    ` ${standing.length} of ${fighters.length}`,
  );
  const model = standing[0] ?? fighters[0];
  label.title = [...model.facts.map((fact) => `${fact.label} ${fact.text}`), ...model.badges].join(", ");
  return html("div", "crowd", label, html("div", "tokens", ...fighters.map(drawToken)));
}

/** @param {DrawnPiece[]} fighters */
function drawTeam(fighters) {
  const first = fighters[0];
  const isAlone = fighters.length === 1 && first.name === first.team;
  const isDuellist = isAlone && !first.life;
  const crowds = groupBy(
    fighters.filter((fighter) => fighter.crowd),
    "crowd",
  );
  const team = html(
    "div",
    "team " + first.colour,
    !isAlone && html("h2", "", first.team),
    ...fighters.filter((fighter) => !fighter.crowd).map((fighter) => drawPiece(fighter, isDuellist)),
    crowds.length > 0 && html("div", "crowds", ...crowds.map(drawCrowd)),
  );
  team.classList.toggle("duellist", isDuellist);
  return team;
}

/**
 * @param {Act} act
 * @param {DrawnPiece[]} cast
 */
function drawAct(act, cast) {
  const dice = act.dice ?? [];
  const areDrawn = dice.length > 0 && dice.length <= MOST_DICE_DRAWN;
  const isTotalOnDie = dice.length === 1 && dice[0].face === act.total;
  const showsTotal = act.total && !isTotalOnDie;
  const thrown = html(
    "div",
    "throw",
    act.card && html("span", "card", act.card),
    ...(areDrawn ? dice.map(drawDie) : []),
    showsTotal && html("span", "total", String(act.total)),
  );
  thrown.classList.toggle("many", dice.length > MOST_LARGE_DICE);
  const actor = cast[act.actor];
  const hasOneTarget = act.targets?.length === 1 && act.targets[0] !== act.actor;
  const target = hasOneTarget && html("bdi", "", " → " + cast[act.targets[0]].name);
  const caption = html("p", "", html("b", "", html("bdi", "", actor.name)), " " + act.verb, target);
  return html("div", "act " + actor.colour, caption, thrown);
}

/**
 * withChanges adds to each fighter its colour, the parts of its card, and what has happened to it.
 * @param {{cast: Piece[], before: Piece[]}} scene
 * @returns {DrawnPiece[]}
 */
function withChanges({ cast, before }) {
  const teams = groupBy(cast, "team").map((team) => team[0].team);
  return cast.map((piece) => {
    const was = before[piece.seat]?.name === piece.name ? before[piece.seat] : piece;
    const parts = byShape(piece.stats);
    return {
      ...piece,
      ...parts,
      colour: "side-" + Math.min(teams.indexOf(piece.team), SIDE_COLOURS - 1),
      lost: (byShape(was.stats).life?.value ?? 0) - (parts.life?.value ?? 0),
      felled: Boolean(piece.out && !was.out),
    };
  });
}

/**
 * drawActs draws the last acts, and says how many came before them.
 * @param {Act[]} acts
 * @param {DrawnPiece[]} cast
 */
function drawActs(acts, cast) {
  const drawn = acts.slice(-MOST_ACTS_DRAWN);
  const more = acts.length - drawn.length;
  return html(
    "div",
    "acts",
    more > 0 && html("p", "more", `${more} more, then`),
    ...drawn.map((act) => drawAct(act, cast)),
  );
}

/**
 * @param {HTMLElement} board
 * @param {Scene} scene
 */
function drawBoard(board, scene) {
  const cast = withChanges(scene);
  const teams = html("div", "teams", ...groupBy(cast, "team").map(drawTeam));
  teams.classList.toggle(
    "crowded",
    cast.some((fighter) => fighter.crowd),
  );
  const box = html("div", "scene-box", teams, scene.field, drawActs(scene.acts, cast));
  board.replaceChildren(box);
  fitBoard(board, scene);
  drawArrows(box, scene.acts.slice(-MOST_ACTS_DRAWN), cast);

  // A cast too large for any size scrolls to the action.
  const focus = box.querySelector(".targeted") ?? box.querySelector(".acting");
  if (focus && overflows(board)) {
    const offset = focus.getBoundingClientRect().top - board.getBoundingClientRect().top;
    board.scrollTop += offset - board.clientHeight / 2;
  }
}
