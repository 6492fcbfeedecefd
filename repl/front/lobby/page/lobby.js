// The lobby: getting in, and keeping the page up to date.

/**
 * @typedef {{name: string, title: string, opponents: Opponent[], ladder: Rung[], beaten: number,
 *   standings: Standing[]}} Game
 * @typedef {object} Overview Someone who has had only a table's link gets just the name and the tables.
 * @property {string} name
 * @property {Table[]} tables
 * @property {Scenario[]} [scenarios]
 * @property {Game[]} [games]
 * @property {Fight[]} [fights]
 * @property {boolean} [more_fights]
 */

const SECRET = location.hash.slice(1);
const NAME_IS_NEEDED = 422; // an HTTP status
const REFRESH_PAUSE = 4000;

/** @type {?Overview} */
let lobby = null;
/** @type {?string} */
let token = memory.get(SITE);
let fightsWanted = 10;

async function refresh() {
  const scenariosBefore = JSON.stringify(lobby?.scenarios);
  try {
    const response = await request(`${SITE}/lobby?fights=${fightsWanted}`, token);
    lobby = await response.json();
  } catch {
    byId("offline").hidden = false;
    return;
  }
  byId("offline").hidden = true;
  byId("name").textContent = lobby.name;
  drawTables();
  drawLadder();
  drawFights();
  drawStandings();
  // To draw the form again would close a list that is open.
  if (lobby.scenarios && JSON.stringify(lobby.scenarios) !== scenariosBefore) drawStart();
}

function showMoreFights() {
  fightsWanted *= 3;
  refresh();
}

function askName() {
  const field = input("Your name", { maxLength: LONGEST_NAME, value: memory.get("name") ?? "" });
  const submit = () => enter(field.value).catch(complain);
  field.onkeydown = (event) => {
    if (event.key === "Enter") submit();
  };
  fill(
    "door",
    html("h2", "", "Welcome"),
    html("p", "", "Give the name under which you will play."),
    html("div", "row", field, button("primary", submit, "Enter")),
    html(
      "small",
      "",
      "Have you played here on another device? Open the lobby there, and take your personal link.",
    ),
  );
}

function drawPersonalLink() {
  const warning =
    "Your personal link. Whoever has it is you, so keep it safe: nothing else brings your name back.";
  const link = linkToShare(warning, `${location.origin}${SITE}/#${token}`);
  fill("personal", html("details", "", html("summary", "", "Play on another device"), link));
}

/** @param {string} name "" for someone whom the lobby may know already */
async function enter(name) {
  const response = await request(SITE + "/enter", token, { secret: SECRET, name });
  const welcome = await response.json();
  token = welcome.token;
  memory.set(SITE, token);
  // A personal link must not stay in the address bar, from where it could be passed on by mistake.
  if (SECRET === token) history.replaceState(null, "", location.pathname);
  fill("door");
  drawPersonalLink();
  await refresh();
  setInterval(refresh, REFRESH_PAUSE);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", refresh);
}

/** @param {Refusal} refusal */
function answerRefusal(refusal) {
  if (refusal.status === NAME_IS_NEEDED) return askName();
  const tryAgain = button("", () => location.reload(), "Try again");
  fill("door", html("p", "", sentence(refusal.message)), tryAgain);
}

addEventListener("hashchange", () => location.reload());
enter("").catch(answerRefusal);
