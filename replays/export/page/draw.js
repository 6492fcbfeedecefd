// The page draws frames that the engine worked out. It knows no rules, and puts text in only as text.
"use strict";
const byId = (id) => document.getElementById(id);
const { frames, looks } = JSON.parse(byId("film").textContent);
const NO_FRAME = -1;

// html makes an element. A child that is empty or false is left out.
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// The parser supplies the namespace, so that the page holds nothing that looks like an address.
const svgNamespace = new DOMParser().parseFromString("<svg></svg>", "text/html").querySelector("svg").namespaceURI;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS(svgNamespace, tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children.filter(Boolean));
  return element;
}

function linkTo(frame, text) {
  const link = html("a", "", text);
  link.href = "#" + frame.id;
  return link;
}

const overflows = (element) => element.scrollHeight > element.clientHeight + 1;

const dieOutlines = {
  4: "50,6 95,90 5,90",
  6: "12,12 88,12 88,88 12,88",
  8: "50,4 96,50 50,96 4,50",
  10: "50,4 96,62 50,96 4,62",
  12: "50,5 95,39 78,93 22,93 5,39",
  20: "50,4 91,27 91,73 50,96 9,73 9,27",
};

function drawDie({ sides, face, dropped }) {
  const die = svg("svg", { viewBox: "0 0 100 100", class: "die" },
    svg("polygon", { points: dieOutlines[sides] ?? dieOutlines[20] }),
    svg("text", { x: 50, y: sides === 4 ? 62 : 51 }, String(face ?? "d" + sides)));
  die.classList.toggle("unrolled", !face);
  die.classList.toggle("dropped", Boolean(dropped));
  return die;
}

function drawFigure(label) {
  return svg("svg", { viewBox: "0 0 18 20" },
    svg("circle", { cx: 9, cy: 4.5, r: 3.8 }),
    svg("path", { d: "M1 19.5v-4a6.5 6.5 0 0 1 6.5-6.5h3a6.5 6.5 0 0 1 6.5 6.5v4z" }),
    label && svg("text", { x: 9, y: 17.7 }, label));
}

// edgeToward returns where a line from the centre of a box to a point leaves the box.
function edgeToward(box, point) {
  const dx = point.x - box.x;
  const dy = point.y - box.y;
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

// drawArrow joins two boxes, each given by its centre and size.
function drawArrow(from, to, className) {
  const start = edgeToward(from, to);
  const tip = edgeToward(to, from);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("g", { class: className },
    svg("path", { d: `M${start.x} ${start.y}L${tip.x} ${tip.y}`, pathLength: 1 }),
    svg("polygon", { points: "4,0 -10,-8 -10,8", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})` }));
}
