// The link to the table: getting a place, hearing of each change, and sending a line.

/**
 * @typedef {{text: string, name?: string, team?: string, like?: string, cost?: number, needs?: number, note?: string,
 *   warning?: string, required?: boolean}} Choice
 * @typedef {{kind: string, label: string, min: number, max: number, from?: number, to?: number, total?: number,
 *   choices?: Choice[], list?: string, not_team?: string, not_name?: string}} Slot
 * @typedef {{verb: string, label: string, slots?: Slot[], cost?: number, note?: string, warning?: string,
 *   closes?: boolean, abilities?: {name: string, meaning: string}[], examples?: {line: string, note?: string}[]}} Form
 * @typedef {{name: string, ask?: string, asking?: string, gm?: boolean, forms: Form[],
 *   refused: {verb: string, reason: string}[], dice?: {count: number, sides: number, for: string, own: boolean}}} Entry
 * @typedef {object} Reply docs/hosting.md and docs/bots.md describe its keys
 */

const TABLE = location.pathname.replace(/\/$/, "");
const SITE = TABLE.replace(/\/t\/[^/]*$/, "");
const SECRET = location.hash.slice(1);
const SEAT_KEY = TABLE + "#" + SECRET;
const LOOK_KEY = SEAT_KEY + " looks";

const link = {
  /** @type {?string} */ token: null,
  /** @type {?WebSocket} */ socket: null,
  heardAt: 0,
  tickedAt: Date.now(),
  isRefused: false,
};

/**
 * join asks for a place, or for a seat as well.
 * @param {{seat?: string, name?: string}} claim
 */
async function join(claim) {
  const known = link.token ?? memory.get(SEAT_KEY) ?? memory.get(SITE) ?? memory.get(LOOK_KEY);
  const welcome = await (await request(TABLE + "/join", known, { secret: SECRET, ...claim })).json();
  link.token = welcome.token;
  memory.set(claim.seat ? SEAT_KEY : LOOK_KEY, welcome.token);
  if (welcome.member) memory.set(SITE, welcome.token);
}

// enter gets a place. Without a secret, the cookie may still have one.
async function enter() {
  try {
    await join({});
  } catch (refusal) {
    if (SECRET || refusal.status !== 403) throw refusal;
    await request(TABLE + "/view", null);
  }
}

function connect() {
  link.socket?.close();
  link.heardAt = Date.now();
  const socket = new WebSocket(
    location.origin.replace(/^http/, "ws") + TABLE + "/live",
    ["bout", link.token].filter(Boolean),
  );
  link.socket = socket;
  socket.onmessage = (message) => {
    if (socket !== link.socket) return;
    link.heardAt = Date.now();
    byId("offline").hidden = true;
    if (message.data !== "pong") show(JSON.parse(message.data));
  };
  socket.onclose = () => {
    if (socket === link.socket) recover();
  };
}

// recover finds out why the socket has closed, since a browser does not say.
async function recover() {
  const PAUSE = 700;
  link.socket = null;
  const refusal = await request(TABLE + "/view", link.token).then(
    () => null,
    (error) => error,
  );
  if (refusal?.status === 401 || refusal?.status === 404) return refuse(refusal);
  byId("offline").hidden = false;
  setTimeout(() => link.socket ?? connect(), PAUSE);
}

/** @param {Refusal} refusal */
function refuse(refusal) {
  link.isRefused = true;
  byId("offline").hidden = true;
  showRefusal(
    refusal.status === 401 ? "your seat has been freed, or this link has been replaced" : refusal.message,
  );
}

// A phone that has slept has a dead socket and no word of it. Its clock gives it away.
function keepAlive() {
  const SLEPT = 2500;
  const QUIET = 5000;
  const DEAD = 9000;
  const hasSlept = Date.now() - link.tickedAt > SLEPT && !document.hidden;
  link.tickedAt = Date.now();
  if (!link.socket) return;
  const silence = Date.now() - link.heardAt;
  if (hasSlept || (silence > DEAD && !document.hidden)) {
    byId("offline").hidden = hasSlept;
    connect();
  } else if (silence > QUIET && link.socket.readyState === WebSocket.OPEN) {
    link.socket.send("ping");
  }
}

function wake() {
  if (link.socket && !document.hidden) connect();
}

async function openLink() {
  const PAUSE = 1500;
  const TICK = 500;
  try {
    await enter();
  } catch (refusal) {
    if (refusal.status >= 400 && refusal.status < 429) return refuse(refusal);
    showRefusal(refusal.message);
    return setTimeout(openLink, PAUSE);
  }
  connect();
  setInterval(keepAlive, TICK);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
}

/**
 * send plays a line. The socket brings what comes of it, so that views arrive in their order.
 * @param {{line: string, as?: string, ask?: string}} move
 * @returns {Promise<?Reply>} null if it was refused, which has been said
 */
async function send(move) {
  try {
    const reply = await (await request(TABLE + "/play", link.token, move)).json();
    if (!reply.ok) throw new Error(reply.error.message);
    return reply;
  } catch (refusal) {
    complain(refusal);
    return null;
  }
}
