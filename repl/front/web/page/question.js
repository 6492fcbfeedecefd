// What this device is asked, and the move that it is making in answer.

// A new question takes no tap for so long, since the tap was meant for the one before.
const SETTLING_TIME = 400;

const dock = {
  fighter: "", // whose question it shows, where several are due
  question: "", // tells that question from any other
  /** @type {?Draft} */ draft: null,
  settlesAt: 0,
  isSending: false,
  isTouched: false, // a finger is on it
  secret: "", // the card that it has just chosen
  drawnFrom: "", // all that it was last drawn from
  drawnQuestion: "",
};

/**
 * @param {Entry} entry
 * @returns {boolean} false if only the game master may answer
 */
const isForPlayer = (entry) => (entry.dice ? entry.dice.own : !entry.gm);

/** @returns {Entry[]} the questions that this device may answer; a match's next fight has a button of its own */
const ownQuestions = () =>
  now.waiting.filter((entry) => isMine(entry.name) && entry.asking !== "fight" && isForPlayer(entry));

/** @returns {Entry[]} those, and what its other fighters may do between fights */
function ownEntries() {
  if (ending.aftermath?.rung) return []; // That rung starts afresh, so fallout would change nothing.
  const questions = ownQuestions();
  const isAsked = (name) => questions.some((entry) => entry.name === name);
  const between = now.between.filter(({ name }) => isMine(name) && !isAsked(name));
  return [...questions, ...between];
}

/** @returns {Entry|undefined} the one that the dock shows */
const currentEntry = () => ownEntries().find((entry) => entry.name === dock.fighter) ?? ownEntries()[0];

/**
 * isInstant is true of a form that one tap plays: letting a window go, or having bout roll.
 * @param {Form} form
 * @returns {boolean}
 */
function isInstant(form) {
  const letsGo = form.closes && !form.warning;
  const rolls = form.verb === "roll" && !form.slots && Boolean(currentEntry().dice);
  return letsGo || rolls;
}

/**
 * @param {Entry} entry
 * @returns {Form[]} those that are filled in before they are sent
 */
const formsToFill = (entry) => entry.forms.filter((form) => !isInstant(form));

/**
 * firstDraft takes up the first form, unless that would urge a choice on the player:
 * a secret card, something between fights, or an offer that is usually let go.
 * @param {Entry} entry
 * @returns {?Draft}
 */
function firstDraft(entry) {
  const forms = formsToFill(entry);
  const isUnderAttack = now.view.blow?.targets.some((target) => target.name === entry.name);
  const isOffer = entry.forms.some(isInstant) && !entry.dice && !isUnderAttack;
  if (!entry.asking || now.view.need === "secret" || isOffer || forms.length === 0) return null;
  return newDraft(forms[0]);
}

// followQuestion keeps the move in the making while others move, and starts afresh at a new question.
function followQuestion() {
  const entry = currentEntry();
  const question = entry ? (entry.ask ?? entry.name + JSON.stringify(entry.forms)) : "";
  if (question !== dock.question) {
    dock.question = question;
    dock.draft = null;
    settle();
  }
  if (!entry) {
    dock.draft = null;
    return;
  }
  const formInHand = formsToFill(entry).find((form) => form.label === dock.draft?.form.label);
  dock.draft = formInHand ? refit(dock.draft, formInHand) : firstDraft(entry);
}

function settle() {
  const TIMER_SLACK = 10;
  dock.settlesAt = Date.now() + SETTLING_TIME;
  setTimeout(drawDock, SETTLING_TIME + TIMER_SLACK);
}

/** @returns {boolean} whether taps on the buttons that send are ignored */
const isSettling = () => dock.isSending || Date.now() < dock.settlesAt;

/**
 * @param {Entry} entry
 * @param {string} line
 */
async function playLine(entry, line) {
  dock.isSending = true;
  drawDock();
  dock.secret = now.view.need === "secret" ? dock.draft.form.label : "";
  const isPlayed = await send({ as: entry.name, ask: entry.ask, line });
  dock.isSending = false;
  if (isPlayed) settle();
  drawDock();
}

/** @returns {string[]} the fighters and things that the move in the making is aimed at */
function aimedNames() {
  if (!dock.draft || dock.draft.example) return [];
  return pickedChoices(dock.draft).map((choice) => choice.name);
}

/**
 * @param {Slot} slot
 * @param {string[]} names
 * @returns {Choice|undefined} the first of the named fighters or things, if the slot takes it as a target
 */
function targetAmong(slot, names) {
  if (slot.kind !== "target") return undefined;
  return choicesOf(slot).find((choice) => choice.name && names.includes(choice.name));
}

/**
 * aim makes a fighter or a thing the target: of the form in hand, or else of the first that can take it.
 * @param {string} name
 * @returns {boolean} whether any can
 */
function aim(name) {
  const placeIn = (form) => slotsOf(form).findIndex((slot) => targetAmong(slot, [name]));
  const forms = [dock.draft?.form, ...(currentEntry()?.forms ?? [])];
  const form = forms.find((one) => one && placeIn(one) >= 0);
  if (!form) return false;
  if (form !== dock.draft?.form) dock.draft = newDraft(form);
  const place = placeIn(form);
  toggle(dock.draft, place, targetAmong(form.slots[place], [name]));
  drawDock();
  const pressed = byId("dock").querySelector('.slot [aria-pressed="true"]');
  pressed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return true;
}

/**
 * takeUp changes the form in hand. A target that was picked stays, if the new form can take it.
 * @param {Form} form
 */
function takeUp(form) {
  const aimed = aimedNames();
  dock.draft = newDraft(form);
  for (const [place, slot] of slotsOf(form).entries()) {
    const kept = targetAmong(slot, aimed);
    if (kept && dock.draft.picks[place].length === 0) toggle(dock.draft, place, kept);
  }
}
