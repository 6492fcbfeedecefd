// The lobby's lists: a member's tables, the finished fights and the standings.

/**
 * @typedef {{id: string, title: string, game: string, players: string[], score: string, result: string, free: number,
 *   your_turn: boolean, may_cancel: boolean, changed: string}} Table
 * @typedef {{id: string, title: string, players: string, result: string, date: string}} Fight
 * @typedef {{name: string, wins: number, losses: number, draws: number, rating: number, error: number}} Standing
 */

/**
 * @param {...(string|false)} details
 * @returns {HTMLElement} those that there are, in one line
 */
const drawDetails = (...details) => html("small", "", details.filter(Boolean).join(" · "));

/**
 * @param {Table} table
 * @returns {string}
 */
function stateOf(table) {
  if (table.your_turn) return "Your turn";
  if (table.result) return table.result;
  if (table.free === 1) return "A seat is free";
  if (table.free > 1) return `${table.free} seats are free`;
  return "Waiting for the others";
}

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
function drawTable(table) {
  const path = `${SITE}/t/${table.id}`;
  const others = table.players.filter((name) => name !== lobby.name && !table.title.includes(name));
  const when = new Date(table.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const open = anchor(
    table.your_turn ? "button due" : "button",
    path,
    html("b", "", html("bdi", "", table.title)),
    html("em", "", stateOf(table)),
    drawDetails(table.score, others.length > 0 && "with " + others.join(", "), when),
  );
  const cancel = () => request(path, token, null, "DELETE").then(refresh, complain);
  return html("div", "entry", open, table.may_cancel && button("", cancel, "Cancel"));
}

function drawTables() {
  const due = lobby.tables.filter((table) => table.your_turn).length;
  document.title = due > 0 ? `● Your turn (${due}) · bout` : "bout";
  const mayStart = Boolean(lobby.scenarios);
  if (mayStart && lobby.tables.length === 0) return fill("tables"); // A newcomer sees the ladder first.
  fill(
    "tables",
    html("h2", "", "Your tables"),
    ...lobby.tables.map(drawTable),
    lobby.tables.length === 0 && html("p", "quiet", "None yet."),
    !mayStart && html("p", "quiet", "With the link to the lobby, you could start tables of your own."),
  );
}

/**
 * @param {Fight} fight
 * @returns {HTMLElement}
 */
function drawFight(fight) {
  const path = `${SITE}/fights/${fight.id}`;
  const replay = anchor(
    "button",
    path + "/replay",
    html("b", "", html("bdi", "", fight.players)),
    html("em", "", fight.result),
    drawDetails(fight.title, fight.date),
  );
  const download = anchor("button", path + "/record", "↓");
  download.setAttribute("aria-label", "Download the record of " + fight.players);
  return html("div", "entry", replay, download);
}

function drawFights() {
  const fights = lobby.fights ?? [];
  fill(
    "fights",
    fights.length > 0 && html("h2", "", "Finished fights, with replay and review"),
    ...fights.map(drawFight),
    lobby.more_fights && button("", showMoreFights, "Show more"),
  );
}

/**
 * @param {Standing} standing
 * @returns {HTMLElement}
 */
function drawStanding({ name, wins, losses, draws, rating, error }) {
  const cells = [name, wins, losses, draws, `${rating} ± ${error}`];
  return html("tr", name === lobby.name ? "own" : "", ...cells.map((cell) => html("td", "", String(cell))));
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function drawStandingsOf({ title, standings }) {
  const headings = ["Player", "Won", "Lost", "Drawn", "Rating"].map((heading) => html("th", "", heading));
  return html(
    "table",
    "",
    html("caption", "", title),
    html("tr", "", ...headings),
    ...standings.map(drawStanding),
  );
}

function drawStandings() {
  const ranked = (lobby.games ?? []).filter((game) => game.standings.length > 0);
  fill("standings", ranked.length > 0 && html("h2", "", "Standings"), ...ranked.map(drawStandingsOf));
}
