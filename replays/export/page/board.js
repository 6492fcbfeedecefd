
// The board: the fighters, who acted on whom, and the dice.
const SIDE_COLOURS = 3;
const MOST_DICE_DRAWN = 24;
const MOST_FACES_ON_A_CARD = 6;
const MOST_ACTS_DRAWN = 6;
const FONT_SIZES = [22, 19, 17, 15, 14, 13, 12, 11]; // in pixels, tried in this order

// castAt returns the fighters of a frame, by seat. A frame lists only those that changed.
function castAt(index) {
  const path = [];
  for (let i = index; i !== NO_FRAME; i = frames[i].parent) path.push(frames[i]);
  const pieces = [];
  for (const frame of path.reverse()) {
    pieces.length = frame.seats;
    for (const [seat, look, name] of frame.changes ?? []) pieces[seat] = { seat, look, name: name ?? pieces[seat].name };
  }
  return pieces.map((piece) => ({ ...piece, ...looks[piece.look], ...byShape(looks[piece.look].stats) }));
}

// byShape sorts a fighter's stats into the parts of a card.
function byShape(stats) {
  const texts = (shape) => stats.filter((stat) => stat.shape === shape).map((stat) => stat.text);
  return {
    life: stats.find((stat) => stat.shape === "life"),
    role: texts("note").map(capitalised).join(", "),
    badges: texts("badge"),
    facts: stats.filter((stat) => !["life", "note", "badge"].includes(stat.shape)),
  };
}

const capitalised = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());

// lifeInWords gives bare figures their unit, as in "12/20 HP".
const lifeInWords = (life) => (/\d$/.test(life.text) && life.label ? `${life.text} ${life.label}` : life.text);

// groupBy keeps the groups in the order in which they first appear.
function groupBy(fighters, key) {
  const groups = new Map();
  for (const fighter of fighters) {
    if (!groups.has(fighter[key])) groups.set(fighter[key], []);
    groups.get(fighter[key]).push(fighter);
  }
  return [...groups.values()];
}

function drawLife(fighter, showsText) {
  const life = fighter.life;
  if (!life?.max) return null;
  const bar = (className, value) => {
    const fill = html("i", className);
    fill.style.width = (100 * Math.min(value, life.max)) / life.max + "%";
    return fill;
  };
  const gauge = html("div", "life",
    fighter.lost > 0 && bar("lost", life.value + fighter.lost),
    bar("left", life.value),
    showsText && html("span", "", lifeInWords(life)));
  gauge.classList.toggle("hurt", life.value <= life.max / 2);
  gauge.classList.toggle("failing", life.value <= life.max / 4 || (life.value === 1 && life.max > 1));
  return gauge;
}

function drawFact(fact, isLarge) {
  const dice = fact.dice ?? [];
  if (isLarge && dice.length === 1) return html("span", "emblem", drawDie(dice[0]));
  const text = dice.length > MOST_FACES_ON_A_CARD ? `${dice.length} dice` : fact.text || "none";
  return html("span", "", capitalised(fact.label ?? "") + " ", html("b", "", text));
}

const drawBadges = (fighter) => fighter.badges.map((badge) => html("span", "badge", badge));

// markChanges shows what the move did to a fighter.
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

function drawPiece(fighter, isDuellist) {
  const role = fighter.role && html("span", "role", fighter.role);
  const piece = html("div", "piece",
    html("h3", "", html("bdi", "", fighter.name), role, ...drawBadges(fighter)),
    drawLife(fighter, true),
    html("p", "facts", ...fighter.facts.map((fact) => drawFact(fact, isDuellist))));
  return markChanges(piece, fighter);
}

function drawToken(fighter) {
  const number = fighter.name.match(/\d+$/)?.[0];
  const token = html("div", "token", drawFigure(fighter.out ? "×" : number), drawLife(fighter, false));
  token.title = `${fighter.name}: ${fighter.life ? lifeInWords(fighter.life) : ""}`;
  return markChanges(token, fighter);
}

function drawCrowd(fighters) {
  const standing = fighters.filter((fighter) => !fighter.out);
  const label = html("p", "", html("b", "", html("bdi", "", fighters[0].crowd)), ` ${standing.length} of ${fighters.length}`);
  const model = standing[0] ?? fighters[0];
  label.title = [...model.facts.map((fact) => `${fact.label} ${fact.text}`), ...model.badges].join(", ");
  return html("div", "crowd", label, html("div", "tokens", ...fighters.map(drawToken)));
}

function drawTeam(fighters) {
  const first = fighters[0];
  const isAlone = fighters.length === 1 && first.name === first.team;
  const isDuellist = isAlone && !first.life;
  const crowds = groupBy(fighters.filter((fighter) => fighter.crowd), "crowd");
  const team = html("div", "team " + first.colour,
    !isAlone && html("h2", "", first.team),
    ...fighters.filter((fighter) => !fighter.crowd).map((fighter) => drawPiece(fighter, isDuellist)),
    crowds.length > 0 && html("div", "crowds", ...crowds.map(drawCrowd)));
  team.classList.toggle("duellist", isDuellist);
  return team;
}

function drawAct(act, cast) {
  const dice = act.dice ?? [];
  const areDrawn = dice.length > 0 && dice.length <= MOST_DICE_DRAWN;
  const showsTotal = act.total && !(dice.length === 1 && dice[0].face === act.total);
  const thrown = html("div", "throw",
    act.card && html("span", "card", act.card),
    ...(areDrawn ? dice.map(drawDie) : []),
    showsTotal && html("span", "total", String(act.total)));
  thrown.classList.toggle("many", dice.length > 4);
  const actor = cast[act.actor];
  return html("div", "act " + actor.colour, html("p", "", html("b", "", html("bdi", "", actor.name)), " " + act.verb), thrown);
}

// drawArrows needs the fighters to be laid out already.
function drawArrows(scene, acts, cast) {
  const origin = scene.getBoundingClientRect();
  const elementOf = (seat) => scene.querySelector(`[data-seat="${seat}"]`);
  const boxOf = (seat) => {
    const { left, top, width, height } = elementOf(seat).getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  };
  const arrows = svg("svg", { class: "arrows" });
  for (const act of acts) {
    elementOf(act.actor).classList.add("acting");
    for (const target of act.targets ?? []) {
      if (target === act.actor) continue;
      elementOf(target).classList.add("targeted");
      arrows.append(drawArrow(boxOf(act.actor), boxOf(target), cast[act.actor].colour));
    }
  }
  scene.append(arrows);
}

// castWithChanges adds to each fighter its colour, and what happened to it since the frame before.
function castWithChanges(index) {
  const frame = frames[index];
  const cast = castAt(index);
  const follows = frame.parent !== NO_FRAME && frames[frame.parent].fight === frame.fight;
  const before = follows ? castAt(frame.parent) : [];
  groupBy(cast, "team").forEach((team, place) => {
    for (const fighter of team) fighter.colour = "side-" + Math.min(place, SIDE_COLOURS - 1);
  });
  for (const fighter of cast) {
    const was = before[fighter.seat]?.name === fighter.name ? before[fighter.seat] : fighter;
    fighter.lost = (was.life?.value ?? 0) - (fighter.life?.value ?? 0);
    fighter.felled = Boolean(fighter.out && !was.out);
  }
  return cast;
}

// The board shrinks when it must, but grows only with a new fight or window, so that it does not pulse.
const fitted = { place: 0, occasion: "" };

function fitBoard(board, frame) {
  const occasion = `${frame.fight} ${innerWidth} ${innerHeight}`;
  if (occasion !== fitted.occasion) fitted.place = 0;
  fitted.occasion = occasion;
  board.classList.remove("tight");
  board.style.fontSize = FONT_SIZES[fitted.place] + "px";
  const isCut = (label) => label.scrollWidth > label.clientWidth;
  const fits = () => !overflows(board) && ![...board.querySelectorAll(".life span, .badge")].some(isCut);
  while (!fits() && fitted.place < FONT_SIZES.length - 1) {
    fitted.place++;
    board.style.fontSize = FONT_SIZES[fitted.place] + "px";
  }
  board.classList.toggle("tight", overflows(board));
}

function drawBoard(index) {
  const frame = frames[index];
  const cast = castWithChanges(index);
  const acts = frame.acts ?? [];
  const teams = html("div", "teams", ...groupBy(cast, "team").map(drawTeam));
  teams.classList.toggle("crowded", cast.some((fighter) => fighter.crowd));
  const drawnActs = acts.slice(0, MOST_ACTS_DRAWN).map((act) => drawAct(act, cast));
  const scene = html("div", "scene-box", teams, html("div", "acts", ...drawnActs));
  const board = byId("board");
  board.replaceChildren(scene);
  fitBoard(board, frame);
  drawArrows(scene, acts, cast);

  // A cast too large for any size scrolls to the action.
  const focus = scene.querySelector(".targeted") ?? scene.querySelector(".acting");
  if (focus && overflows(board)) {
    board.scrollTop += focus.getBoundingClientRect().top - board.getBoundingClientRect().top - board.clientHeight / 2;
  }
}
