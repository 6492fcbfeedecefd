// What the pages of a site share: requests, the browser's memory, and plain controls.

/** A Refusal is an answer that is not 200. Its status is 0 if there was no answer. */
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
  const LONGEST_WAIT = 20000;
  const options = {
    method,
    headers: token ? { Authorization: "Bearer " + token } : {},
    signal: AbortSignal.timeout?.(LONGEST_WAIT),
  };
  if (body) options.body = JSON.stringify(body);
  const response = await fetch(path, options).catch(() => {
    throw new Refusal("the server cannot be reached", 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null); // A proxy answers in HTML.
  throw new Refusal(refusal?.error?.message ?? "the server cannot be reached", refusal ? response.status : 0);
}

// memory keeps tokens. A browser may forbid that, and a reload then goes by the cookie.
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
      // It lasts as long as the page.
    }
  },
};

/**
 * @param {string} className
 * @param {(event: MouseEvent) => void} onPress
 * @param {...(string|Node|false|undefined)} children
 */
function button(className, onPress, ...children) {
  return Object.assign(html("button", className, ...children), { type: "button", onclick: onPress });
}

/**
 * @param {string} className
 * @param {string} href
 * @param {...(string|Node|false|undefined)} children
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

/** @param {string} text */
const sentence = (text) => capitalised(text).replace(/[^.!?]$/, "$&.");

let toastTimer = 0;

/** @param {string} text */
function toast(text) {
  const SHOWN_FOR = 4500;
  const shown = byId("toast");
  (document.querySelector("dialog[open]") ?? document.body).append(shown); // A dialog covers all else.
  shown.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (shown.textContent = ""), SHOWN_FOR);
}

/** @param {Error} error */
const complain = (error) => toast(sentence(error.message));
