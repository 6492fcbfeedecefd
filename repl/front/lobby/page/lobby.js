// The lobby: getting in, and the lists.

/**
 * @typedef {{id: string, title: string, game: string, players: string[], score: string, result: string, free: number,
 *   your_turn: boolean, may_cancel: boolean, changed: string}} Table
 * @typedef {{id: string, title: string, players: string, result: string, date: string}} Fight
 * @typedef {{name: string, tables: Table[], scenarios?: Scenario[], games?: Game[], fights?: Fight[], more_fights?: boolean}} Overview
 */

const SECRET = location.hash.slice(1);
const NAME_IS_NEEDED = 422;

/** @type {?Overview} */
let lobby = null;
/** @type {?string} */
let token = memory.get(SITE);
let fightsWanted = 10;

/**
 * fill leaves a section alone unless it has changed, so that the focus stays.
 * @param {string} id
 * @param {...(Node|false|undefined)} children
 */
function fill(id, ...children) {
  const fresh = html("div", "", ...children);
  if (fresh.innerHTML !== byId(id).innerHTML) byId(id).replaceChildren(...fresh.childNodes);
}

/** @param {Table} table */
function drawTable(table) {
  const seats = table.free === 1 ? "A seat is free" : `${table.free} seats are free`;
  const state = table.your_turn
    ? "Your turn"
    : table.result || (table.free > 0 ? seats : "Waiting for the others");
  const others = table.players.filter((name) => name !== lobby.name && !table.title.includes(name));
  const when = new Date(table.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const details = [table.score, others.length > 0 && "with " + others.join(", "), when]
    .filter(Boolean)
    .join(" · ");
  const cancel = () => request(`${SITE}/t/${table.id}`, token, null, "DELETE").then(refresh, complain);
  return html(
    "div",
    "entry",
    anchor(
      table.your_turn ? "button due" : "button",
      `${SITE}/t/${table.id}`,
      html("b", "", html("bdi", "", table.title)),
      html("em", "", state),
      html("small", "", details),
    ),
    table.may_cancel && button("", cancel, "Cancel"),
  );
}

/** @param {Fight} fight */
function drawFight(fight) {
  const path = `${SITE}/fights/${fight.id}`;
  const download = anchor("button", path + "/record", "↓");
  download.setAttribute("aria-label", "Download the record of " + fight.players);
  return html(
    "div",
    "entry",
    anchor(
      "button",
      path + "/replay",
      html("b", "", html("bdi", "", fight.players)),
      html("em", "", fight.result),
      html("small", "", [fight.title, fight.date].filter(Boolean).join(" · ")),
    ),
    download,
  );
}

/** @param {Game} game */
function drawStandings({ title, standings }) {
  const row = (tag, className, ...cells) =>
    html("tr", className, ...cells.map((cell) => html(tag, "", String(cell))));
  const drawPlayer = (one) =>
    row(
      "td",
      one.name === lobby.name ? "own" : "",
      one.name,
      one.wins,
      one.losses,
      one.draws,
      `${one.rating} ± ${one.error}`,
    );
  return html(
    "table",
    "",
    html("caption", "", title),
    row("th", "", "Player", "Won", "Lost", "Drawn", "Rating"),
    ...standings.map(drawPlayer),
  );
}

function drawLists() {
  const due = lobby.tables.filter((table) => table.your_turn).length;
  document.title = (due > 0 ? `● Your turn (${due}) · ` : "") + "bout";
  byId("name").textContent = lobby.name;
  fill(
    "tables",
    html("h2", "", "Your tables"),
    ...lobby.tables.map(drawTable),
    lobby.tables.length === 0 && html("p", "quiet", "None yet."),
    !lobby.scenarios && html("p", "quiet", "With the link to the lobby, you could start tables of your own."),
  );
  const showMore = () => {
    fightsWanted *= 3;
    refresh();
  };
  const fights = lobby.fights ?? [];
  fill(
    "fights",
    fights.length > 0 && html("h2", "", "Finished fights, with replay and review"),
    ...fights.map(drawFight),
    lobby.more_fights && button("", showMore, "Show more"),
  );
  const ranked = (lobby.games ?? []).filter((game) => game.standings.length > 0);
  fill("standings", ranked.length > 0 && html("h2", "", "Standings"), ...ranked.map(drawStandings));
}

async function refresh() {
  const before = lobby;
  try {
    lobby = await (await request(`${SITE}/lobby?fights=${fightsWanted}`, token)).json();
  } catch {
    byId("offline").hidden = false;
    return;
  }
  byId("offline").hidden = true;
  drawLists();
  if (lobby.scenarios && JSON.stringify(lobby.scenarios) !== JSON.stringify(before?.scenarios)) drawStart();
}

function drawDoor() {
  const field = input("Your name", { maxLength: 24, value: memory.get("name") ?? "" });
  const knock = () => enter(field.value).catch(complain);
  field.onkeydown = (event) => event.key === "Enter" && knock();
  fill(
    "door",
    html("h2", "", "Welcome"),
    html("p", "", "Give the name under which you will play."),
    html("div", "row", field, button("primary", knock, "Enter")),
    html(
      "small",
      "",
      "Have you played here on another device? Open the lobby there, and take your personal link.",
    ),
  );
}

/** @param {string} name */
async function enter(name) {
  const PAUSE = 4000;
  token = (await (await request(SITE + "/enter", token, { secret: SECRET, name })).json()).token;
  memory.set(SITE, token);
  if (SECRET === token) history.replaceState(null, "", location.pathname); // It must not be passed on by mistake.
  fill("door");
  fill(
    "personal",
    html(
      "details",
      "",
      html("summary", "", "Play on another device"),
      linkToShare(
        "Your personal link. Whoever has it is you, so keep it safe: nothing else brings your name back.",
        `${location.origin}${SITE}/#${token}`,
      ),
    ),
  );
  await refresh();
  setInterval(refresh, PAUSE);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", refresh);
}

addEventListener("hashchange", () => location.reload());
enter("").catch((refusal) => {
  if (refusal.status === NAME_IS_NEEDED) drawDoor();
  else
    fill(
      "door",
      html("p", "", sentence(refusal.message)),
      button("", () => location.reload(), "Try again"),
    );
});
