// Draws the frames that the engine worked out. It knows no rules, and puts text in only as text.
"use strict";
const byId = (id) => document.getElementById(id);
const frames = JSON.parse(byId("frames").textContent);
const links = new Map([...document.querySelectorAll(".move")].map((link) => [link.dataset.id, link]));
const charted = frames.flatMap((frame, i) => (frame.win === undefined ? [] : [i]));
let current = 0;
let timer = null;

function html(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child));
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS(namespace, tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}
const namespace = new DOMParser().parseFromString("<svg></svg>", "text/html").querySelector("svg").namespaceURI;

const outlines = {
  4: "50,6 95,90 5,90", 6: "10,10 90,10 90,90 10,90", 8: "50,4 96,50 50,96 4,50", 10: "50,4 96,62 50,96 4,62",
  12: "50,5 95,39 78,93 22,93 5,39", 20: "50,4 91,27 91,73 50,96 9,73 9,27",
};

function drawDie(die, named) {
  const label = die.face || (named ? "d" + die.sides : "");
  return svg("svg", { viewBox: "0 0 100 100", class: "die" + (die.face ? "" : " blank") + (die.dropped ? " dropped" : "") },
    svg("polygon", { points: outlines[die.sides] || outlines[20] }),
    svg("text", { x: 50, y: die.sides === 4 ? 64 : 52 }, String(label)));
}

function drawCell(cell, solo) {
  if (!cell.text) return null;
  const label = html("small", "", cell.label);
  if (cell.card) return html("div", "cell", label, html("div", "card", html("b", "", cell.card), html("span", "", cell.text)));
  const dice = cell.dice && cell.dice.length <= 24 && html("div", "dice", ...cell.dice.map((die) => drawDie(die, solo)));
  const node = html("div", "cell", label, dice && (solo || cell.dice[0].face) ? "" : cell.text, dice);
  if (cell.max) {
    const fill = html("div");
    fill.style.width = (100 * (cell.value || 0)) / cell.max + "%";
    node.classList.add("gauge");
    node.append(html("div", "bar", fill));
  }
  return node;
}

function drawCrowd(count) {
  const figure = () => svg("svg", { viewBox: "0 0 16 20" }, svg("circle", { cx: 8, cy: 5, r: 4 }), svg("path", { d: "M1 20v-3a7 7 0 0 1 14 0v3z" }));
  return html("span", "crowd", ...Array.from({ length: count }, figure));
}

function drawPiece(piece, solo) {
  const badges = (piece.badges || []).map((badge) => html("span", "badge", badge));
  return html("div", "piece" + (piece.active ? " active" : "") + (piece.out ? " out" : ""),
    html("h3", "", html("bdi", "", piece.name), piece.count && drawCrowd(piece.count), ...badges),
    !(piece.out && piece.count) && html("div", "cells", ...piece.cells.map((cell) => drawCell(cell, solo))),
    piece.detail && html("p", "detail", piece.detail));
}

function drawBoard(board) {
  const groups = (board.groups || []).map((group) => html("div", group.title ? "group" : "group solo",
    group.title && html("h2", "", group.title), ...group.pieces.map((piece) => drawPiece(piece, !group.title))));
  byId("board").replaceChildren(...groups, html("p", "aside", (board.notes || []).join(" ")));
}

// siblings returns the lines that could have been played in place of a frame, itself included.
function siblings(i) {
  const parent = frames[frames[i].parent];
  return (parent && frames[parent.next].siblings) || [i];
}

function drawStory(frame) {
  const others = siblings(current).filter((i) => i !== current).map((i) =>
    Object.assign(html("a", "", "Or: " + frames[i].label), { href: "#" + frames[i].id }));
  const notes = current === opening ? frames.slice(0, opening + 1).flatMap((f) => f.notes || []) : frame.notes || [];
  const told = (lines) => (lines || []).map((line) => html("p", line.tone, line.text));
  byId("story").replaceChildren(...told(frame.leftover), html("code", "", frame.label), ...told(frame.told),
    ...notes.map((note) => Object.assign(html("p", "note", note), { dir: "auto" })), ...others);
}

const chartX = (place) => (1000 * place) / Math.max(1, charted.length - 1);

function drawChart() {
  const points = charted.map((i, place) => `${chartX(place)},${100 - 100 * frames[i].win}`).join(" ");
  const chart = byId("chart");
  chart.append(svg("polygon", { points: `0,100 ${points} 1000,100` }), svg("line", { class: "half", x1: 0, x2: 1000, y1: 50, y2: 50 }),
    svg("polyline", { points }), svg("line", { id: "cursor", class: "cursor", y1: 0, y2: 100 }));
  chart.onclick = (event) => {
    const box = chart.getBoundingClientRect();
    go(charted[Math.round(((event.clientX - box.left) / box.width) * (charted.length - 1))]);
  };
}

function drawChance(frame) {
  const place = charted.indexOf(current);
  for (const end of ["x1", "x2"]) byId("cursor").setAttribute(end, place < 0 ? -10 : chartX(place));
  byId("chance").textContent = place < 0 ? "Winning chance on the main line" : `Winning chance for ${frame.side}: ${Math.round(100 * frame.win)}%`;
}

function show(i) {
  links.get(frames[current].id).removeAttribute("aria-current");
  const frame = frames[(current = i)];
  const link = links.get(frame.id);
  link.setAttribute("aria-current", "true");
  drawBoard(frame.board);
  drawStory(frame);
  if (charted.length) drawChance(frame);
  byId("first").disabled = byId("back").disabled = frame.parent < 0;
  byId("last").disabled = byId("next").disabled = frame.next < 0;
  const list = byId("moves");
  const offset = link.offsetTop - list.scrollTop;
  if (offset < 0 || offset > list.clientHeight - 90) list.scrollTop = link.offsetTop - list.clientHeight / 3;
}

function step(i) {
  if (!(i >= 0)) return;
  show(i);
  location.replace("#" + frames[i].id);
}

function go(i) {
  pause();
  step(i);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function togglePlay() {
  if (timer) return pause();
  const tick = () => {
    step(frames[current].next);
    if (frames[current].next < 0) pause();
  };
  timer = setInterval(tick, 1800);
  byId("play").textContent = "Pause";
  if (frames[current].next < 0) step(opening);
  else tick();
}

function end(i) {
  while (frames[i].next >= 0) i = frames[i].next;
  return i;
}

function switchLine(by) {
  const lines = siblings(current);
  go(lines[(lines.indexOf(current) + by + lines.length) % lines.length]);
}

function followAddress() {
  const i = frames.findIndex((frame) => "#" + frame.id === location.hash);
  if (i !== current) pause();
  show(i < 0 ? opening : i);
}

// The page opens after the set-up, on the position from which the first move is made.
let opening = 0;
while (frames[opening].next >= 0 && frames[frames[opening].next].id.startsWith("s")) opening = frames[opening].next;

const actions = {
  first: () => go(opening), back: () => go(frames[current].parent), play: togglePlay,
  next: () => go(frames[current].next), last: () => go(end(current)),
};
const keys = {
  Home: actions.first, ArrowLeft: actions.back, " ": actions.play, ArrowRight: actions.next, End: actions.last,
  ArrowUp: () => switchLine(-1), ArrowDown: () => switchLine(1),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
addEventListener("keydown", (event) => {
  const scrolls = (event.key === "ArrowUp" || event.key === "ArrowDown") && siblings(current).length === 1;
  const presses = event.key === " " && event.target.matches("button:focus-visible");
  if (!keys[event.key] || scrolls || presses || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("hashchange", followAddress);
if (charted.length) drawChart();
followAddress();
