// What the pages of a site share: requests, the browser's memory, and plain controls.

const LONGEST_NAME = 24; // of a player, as the server counts

/** A Refusal is a request that has failed. Its status is 0 if there was no answer. */
class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * request sends a GET, or with a body a POST, unless it is given a method.
 * @param {string} path
 * @param {?string} token
 * @param {?object} [body]
 * @param {string} [method]
 * @returns {Promise<Response>}
 */
async function request(path, token, body, method = body ? "POST" : "GET") {
  const LONGEST_WAIT = 20000; // milliseconds
  const UNREACHABLE = "the server cannot be reached";
  const options = {
    method,
    headers: token ? { Authorization: "Bearer " + token } : {},
    signal: AbortSignal.timeout?.(LONGEST_WAIT),
  };
  if (body) options.body = JSON.stringify(body);
  const response = await fetch(path, options).catch(() => {
    throw new Refusal(UNREACHABLE, 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null); // A proxy answers in HTML.
  throw new Refusal(refusal?.error?.message ?? UNREACHABLE, refusal ? response.status : 0);
}

// memory keeps tokens and settings. A browser may forbid that, and after a reload the cookie then gives the token.
const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem("bout " + key);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem("bout " + key, value);
    } catch {
      // The page works without it.
    }
  },
};

/**
 * @param {string} className
 * @param {(event: MouseEvent) => void} onPress
 * @param {...Child} children
 */
function button(className, onPress, ...children) {
  return Object.assign(html("button", className, ...children), { type: "button", onclick: onPress });
}

/**
 * @param {string} className
 * @param {string} href
 * @param {...Child} children
 */
function anchor(className, href, ...children) {
  return Object.assign(html("a", className, ...children), { href });
}

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 */
function input(label, properties) {
  const field = Object.assign(html("input", ""), { placeholder: label, autocomplete: "off" }, properties);
  field.setAttribute("aria-label", label);
  return field;
}

/**
 * linkToShare shows a link that selects itself when touched, since a page on plain HTTP has no clipboard.
 * @param {string} label
 * @param {string} link
 */
function linkToShare(label, link) {
  const field = input(label, { value: link, readOnly: true, onfocus: () => field.select() });
  const copy = () => {
    field.select();
    if (document.execCommand("copy")) toast("Copied.");
  };
  return html("div", "", html("small", "", label), html("div", "row", field, button("", copy, "Copy")));
}

/**
 * sentence gives a message its capital and its full stop.
 * @param {string} text
 */
const sentence = (text) => capitalised(text).replace(/[^.!?]$/, "$&.");

let toastTimer = 0;

/**
 * toast shows a message for a few seconds.
 * @param {string} text
 */
function toast(text) {
  const SHOWN_FOR = 4500; // milliseconds
  const shown = byId("toast");
  (document.querySelector("dialog[open]") ?? document.body).append(shown); // A dialog covers all else.
  shown.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (shown.textContent = ""), SHOWN_FOR);
}

/** @param {Error} error */
const complain = (error) => toast(sentence(error.message));

/**
 * startTable has the lobby start a table, and goes there. The button that was pressed starts no second meanwhile.
 * @param {HTMLButtonElement} pressed
 * @param {?string} token
 * @param {{scenario: string, seat: string, opponent?: string, best_of?: number}} setUp
 */
async function startTable(pressed, token, setUp) {
  pressed.disabled = true;
  try {
    const response = await request(SITE + "/tables", token, setUp);
    const started = await response.json();
    location.assign(`${SITE}/t/${started.id}`);
  } catch (refusal) {
    complain(refusal);
  }
  pressed.disabled = false;
}

/**
 * fill leaves an element alone unless it has changed, so that the focus stays.
 * @param {string} id
 * @param {...Child} children
 */
function fill(id, ...children) {
  const fresh = html("div", "", ...children);
  if (fresh.innerHTML !== byId(id).innerHTML) byId(id).replaceChildren(...fresh.childNodes);
}
