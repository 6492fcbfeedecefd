// A page draws what the engine has worked out. It knows no rules, and puts text in only as text.
"use strict";

/** @typedef {string|Node|false|0|null|undefined} Child one that is falsy is left out, so a condition can guard it */

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/**
 * html makes an element.
 * @param {string} tag
 * @param {string} className
 * @param {...Child} children
 * @returns {HTMLElement}
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// The parser supplies the namespace, so that the page holds nothing that looks like an address.
const SVG_NAMESPACE = new DOMParser()
  .parseFromString("<svg></svg>", "text/html")
  .querySelector("svg").namespaceURI;

/**
 * svg makes an element of a drawing.
 * @param {string} tag
 * @param {Object<string, string|number|boolean>} attributes
 * @param {...Child} children
 * @returns {SVGElement}
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children.filter(Boolean));
  return element;
}

/**
 * overflows reports whether an element is too low for its content, by more than a rounding.
 * @param {HTMLElement} element
 */
const overflows = (element) => element.scrollHeight > element.clientHeight + 1;

/** @param {string} text */
const capitalised = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());

// The corners of each die, by its number of sides.
const DIE_OUTLINES = {
  4: "50,6 95,90 5,90",
  6: "12,12 88,12 88,88 12,88",
  8: "50,4 96,50 50,96 4,50",
  10: "50,4 96,62 50,96 4,62",
  12: "50,5 95,39 78,93 22,93 5,39",
  20: "50,4 91,27 91,73 50,96 9,73 9,27",
};

/** @param {Die} die */
function drawDie({ sides, face, dropped }) {
  const die = svg(
    "svg",
    { viewBox: "0 0 100 100", class: "die" },
    svg("polygon", { points: DIE_OUTLINES[sides] ?? DIE_OUTLINES[20] }),
    svg("text", { x: 50, y: sides === 4 ? 62 : 51 }, String(face ?? "d" + sides)),
  );
  die.classList.toggle("unrolled", !face);
  die.classList.toggle("dropped", Boolean(dropped));
  return die;
}

/**
 * drawFigure draws a head and shoulders.
 * @param {string} [label] on its chest
 */
function drawFigure(label) {
  return svg(
    "svg",
    { viewBox: "0 0 18 20" },
    svg("circle", { cx: 9, cy: 4.5, r: 3.8 }),
    svg("path", { d: "M1 19.5v-4a6.5 6.5 0 0 1 6.5-6.5h3a6.5 6.5 0 0 1 6.5 6.5v4z" }),
    label && svg("text", { x: 9, y: 17.7 }, label),
  );
}
