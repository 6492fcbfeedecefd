// The link to the table: getting a place, hearing of each change, and sending a line. Times are in milliseconds.

const TABLE = location.pathname.replace(/\/$/, "");
const SITE = TABLE.replace(/\/t\/[^/]*$/, "");
const SECRET = location.hash.slice(1);

// The keys under which memory keeps this link's tokens. They are two, so that a tab which only looks cannot
// overwrite the token of a tab that has a seat. A club member's token is kept under SITE.
const SEATED_TOKEN_KEY = TABLE + "#" + SECRET;
const LOOKING_TOKEN_KEY = SEATED_TOKEN_KEY + " looks";

const HTTP_STATUS = {
  badRequest: 400,
  unauthorized: 401,
  forbidden: 403,
  notFound: 404,
  tooManyRequests: 429,
};

// The code with which the host closes each socket when it stops on purpose.
const GOING_AWAY = 1001;

const link = {
  /** @type {?string} */
  token: null,
  /** @type {?WebSocket} null while there is a pause before the next try */
  socket: null,
  heardAt: 0, // when the socket last had a message
  checkedAt: Date.now(), // when keepAlive last ran
  isRefused: false, // this device has no place at the table, and has stopped trying
  isTableClosed: false, // the host has said so, and has not been heard since
};

/**
 * join asks for a place, or for a seat as well.
 * @param {{seat?: string, name?: string}} claim
 */
async function join(claim) {
  const known =
    link.token ?? memory.get(SEATED_TOKEN_KEY) ?? memory.get(SITE) ?? memory.get(LOOKING_TOKEN_KEY);
  const response = await request(TABLE + "/join", known, { secret: SECRET, ...claim });
  const welcome = await response.json();
  link.token = welcome.token;
  memory.set(claim.seat ? SEATED_TOKEN_KEY : LOOKING_TOKEN_KEY, welcome.token);
  if (welcome.member) memory.set(SITE, welcome.token);
}

// enter gets a place. Without a secret, the cookie may still have one.
async function enter() {
  try {
    await join({});
  } catch (refusal) {
    if (SECRET || refusal.status !== HTTP_STATUS.forbidden) throw refusal;
    await request(TABLE + "/view", null);
  }
}

// connect opens a socket in place of any that there is.
function connect() {
  link.socket?.close();
  link.heardAt = Date.now();
  const address = location.origin.replace(/^http/, "ws") + TABLE + "/live";
  const protocols = ["bout", link.token].filter(Boolean); // A page cannot give a socket a header for the token.
  const socket = new WebSocket(address, protocols);
  link.socket = socket;
  socket.onmessage = (message) => {
    if (socket !== link.socket) return;
    link.heardAt = Date.now();
    link.isTableClosed = false;
    byId("offline").hidden = true;
    if (message.data !== "pong") show(JSON.parse(message.data));
  };
  socket.onclose = (event) => {
    if (socket !== link.socket) return;
    link.isTableClosed ||= event.code === GOING_AWAY;
    recover();
  };
}

// recover connects again after a pause, unless this device has lost its place. It takes a request to find that out,
// since a browser does not say why a socket was refused.
async function recover() {
  const PAUSE = 700;
  link.socket = null;
  try {
    await request(TABLE + "/view", link.token);
  } catch (refusal) {
    if ([HTTP_STATUS.unauthorized, HTTP_STATUS.notFound].includes(refusal.status)) return giveUp(refusal);
  }
  showOffline();
  setTimeout(() => {
    if (!link.socket) connect();
  }, PAUSE);
}

function showOffline() {
  const text = link.isTableClosed ? "The table has closed. Waiting for it…" : "Reconnecting…";
  const banner = byId("offline");
  if (banner.textContent !== text) banner.textContent = text; // A screen reader would say it at each try.
  banner.hidden = false;
}

/** @param {Refusal} refusal */
function giveUp(refusal) {
  link.isRefused = true;
  byId("offline").hidden = true;
  const isTokenVoid = refusal.status === HTTP_STATUS.unauthorized;
  showRefusal(isTokenVoid ? "your seat has been freed, or this link has been replaced" : refusal.message);
}

// keepAlive replaces a socket that has died with no event to say so. That happens when a phone sleeps, which shows as
// a long gap between two checks. It also happens when the network goes, and then a ping gets no answer.
function keepAlive() {
  const GAP_OF_SLEEP = 2500;
  const PING_AFTER = 5000;
  const DEAD_AFTER = 9000;
  const gap = Date.now() - link.checkedAt;
  link.checkedAt = Date.now();
  if (!link.socket) return;
  const silence = Date.now() - link.heardAt;
  if (gap > GAP_OF_SLEEP && !document.hidden) {
    byId("offline").hidden = !link.isTableClosed;
    connect();
  } else if (silence > DEAD_AFTER && !document.hidden) {
    showOffline();
    connect();
  } else if (silence > PING_AFTER && link.socket.readyState === WebSocket.OPEN) {
    link.socket.send("ping");
  }
}

// reconnectIfShown is called when the page or the network comes back, since the socket may have died meanwhile.
function reconnectIfShown() {
  if (link.socket && !document.hidden) connect();
}

async function openLink() {
  const PAUSE = 1500;
  const CHECK_EVERY = 500;
  try {
    await enter();
  } catch (refusal) {
    const isFinal = refusal.status >= HTTP_STATUS.badRequest && refusal.status < HTTP_STATUS.tooManyRequests;
    if (isFinal) return giveUp(refusal);
    showRefusal(refusal.message);
    return setTimeout(openLink, PAUSE);
  }
  connect();
  setInterval(keepAlive, CHECK_EVERY);
  document.addEventListener("visibilitychange", reconnectIfShown);
  addEventListener("pageshow", (event) => event.persisted && reconnectIfShown());
  addEventListener("online", reconnectIfShown);
}

/**
 * send plays a line. The socket brings what comes of it, so that views arrive in their order.
 * @param {{line: string, as?: string, ask?: string}} move
 * @returns {Promise<?Reply>} null if it was refused, and then a toast has said why
 */
async function send(move) {
  try {
    const response = await request(TABLE + "/play", link.token, move);
    const reply = await response.json();
    if (!reply.ok) throw new Error(reply.error.message);
    return reply;
  } catch (refusal) {
    complain(refusal);
    return null;
  }
}
