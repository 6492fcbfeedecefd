// The panel that opens over the table, and what it shows for reading: sheets, refusals, rules and answers.

/** @type {?() => Child[]} draws the open panel again when the table changes; null if it stays as it is */
let redrawPanel = null;

/**
 * @param {string} title
 * @param {Child[]} content
 */
function openPanel(title, content) {
  redrawPanel = null;
  byId("panel-title").textContent = title;
  byId("panel-body").replaceChildren(...content.filter(Boolean));
  if (!byId("panel").open) byId("panel").showModal();
  byId("close-panel").focus();
}

/**
 * openLivePanel opens a panel that follows the table's changes.
 * @param {string} title
 * @param {() => Child[]} draw
 */
function openLivePanel(title, draw) {
  openPanel(title, draw());
  redrawPanel = draw;
}

const closePanel = () => byId("panel").close();

function refreshPanel() {
  if (byId("panel").open && redrawPanel) fill("panel-body", ...redrawPanel());
}

/** @param {Fighter} [fighter] none once it has left the fight */
function drawSheet(fighter) {
  const stats = (fighter?.stats ?? []).filter((stat) => stat.label && (stat.detail || stat.text));
  const drawRow = (stat) => [
    html("dt", "", capitalised(stat.label)),
    html("dd", "", stat.detail || stat.text),
  ];
  return html("dl", "", ...stats.flatMap(drawRow));
}

/** @param {string} name */
const showSheet = (name) => openLivePanel(aliasOf(name), () => [drawSheet(fighterNamed(name))]);

/** @param {Entry} entry */
function showRefused(entry) {
  const drawReason = ({ verb, reason }) => html("p", "", html("b", "", capitalised(verb) + ": "), reason);
  openPanel("Not possible now", entry.refused.map(drawReason));
}

async function showRules() {
  try {
    const response = await request(TABLE + "/rules", link.token);
    const rules = html("div", "");
    rules.innerHTML = await response.text(); // The server has escaped all that a user wrote.
    // The links are to other pages of the manual, which are not served.
    for (const reference of rules.querySelectorAll("a")) reference.replaceWith(...reference.childNodes);
    openPanel("Rules", [...rules.childNodes]);
  } catch (refusal) {
    complain(refusal);
  }
}

/**
 * showAnswer shows what a command prints.
 * @param {string} title
 * @param {string} line a command that only looks
 */
async function showAnswer(title, line) {
  openPanel(title, [html("p", "", "Thinking…")]);
  const reply = await send({ as: currentEntry()?.name, line });
  if (reply) openPanel(title, reply.text.trimEnd().split("\n").map(drawTextLine));
  else closePanel();
}

/**
 * drawTextLine draws a line of the prompt's text so that it wraps well. An indented one is a row: a name, and the rest.
 * @param {string} line
 * @returns {HTMLElement}
 */
function drawTextLine(line) {
  if (!line.startsWith("  ")) return html("p", "", line);
  const [name, ...cells] = line.trim().split(/ {2,}/);
  return html("p", "listed", html("b", "", name), " ", cells.join(" "));
}
