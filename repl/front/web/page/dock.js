// The dock: what this device is asked, or whom the table waits for.

// A new question takes no tap for so long, since the tap was meant for the one before.
const SETTLING_TIME = 400;

const dock = {
  fighter: "", // whose question it shows, where several are due
  question: "",
  /** @type {?Draft} */ draft: null,
  settlesAt: 0,
  isSending: false,
  isTouched: false, // a finger is on it
  secret: "", // the card that it has just chosen
  look: "", // what it was last drawn from
};

/** @param {Entry} entry */
const isForPlayer = (entry) => (entry.dice ? entry.dice.own : !entry.gm);

/** @returns {Entry[]} the questions that this device may answer */
const ownQuestions = () =>
  now.waiting.filter((entry) => isMine(entry.name) && entry.asking !== "fight" && isForPlayer(entry));

/** @returns {Entry[]} those, or else what its fighters may do between fights */
function ownEntries() {
  const questions = ownQuestions();
  return [
    ...questions,
    ...now.between.filter(({ name }) => isMine(name) && !questions.some((entry) => entry.name === name)),
  ];
}

/** @returns {Entry|undefined} */
const currentEntry = () => ownEntries().find((entry) => entry.name === dock.fighter) ?? ownEntries()[0];

/**
 * isInstant is true of a form that one tap plays, as letting a window go does.
 * @param {Form} form
 */
const isInstant = (form) =>
  (form.closes && !form.warning) || (form.verb === "roll" && !form.slots && Boolean(currentEntry().dice));

// followQuestion keeps the move in the making while others move, and starts afresh at a new question.
function followQuestion() {
  const entry = currentEntry();
  const forms = entry?.forms.filter((form) => !isInstant(form)) ?? [];
  const question = entry ? (entry.ask ?? entry.name + JSON.stringify(entry.forms)) : "";
  const same =
    question === dock.question && dock.draft && forms.find((form) => form.label === dock.draft.form.label);
  if (same) {
    dock.draft = refit(dock.draft, same);
    return;
  }
  if (question !== dock.question) settle();
  dock.question = question;
  const isOptional =
    entry?.forms.some(isInstant) &&
    !entry.dice &&
    !now.view.blow?.targets.some((aim) => aim.name === entry.name);
  const isUsual = entry?.asking && now.view.need !== "secret" && forms.length > 0 && !isOptional;
  dock.draft = isUsual ? newDraft(forms[0]) : null;
}

function settle() {
  dock.settlesAt = Date.now() + SETTLING_TIME;
  setTimeout(drawDock, SETTLING_TIME + 10);
}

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
const aimedNames = () =>
  dock.draft && !dock.draft.example ? pickedChoices(dock.draft).map((choice) => choice.name) : [];

/**
 * aim makes a fighter or a thing the target: of the form in hand, or else of the first that can take it.
 * @param {string} name
 * @returns {boolean} whether any can
 */
function aim(name) {
  const placeIn = (form) =>
    slotsOf(form).findIndex(
      (slot) => slot.kind === "target" && choicesOf(slot).some((choice) => choice.name === name),
    );
  const form = [dock.draft?.form, ...(currentEntry()?.forms ?? [])].find((one) => one && placeIn(one) >= 0);
  if (!form) return false;
  if (form !== dock.draft?.form) dock.draft = newDraft(form);
  const place = placeIn(form);
  toggle(
    dock.draft,
    place,
    choicesOf(form.slots[place]).find((choice) => choice.name === name),
  );
  drawDock();
  byId("dock")
    .querySelector('.slot [aria-pressed="true"]')
    ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return true;
}

/**
 * takeUp changes the form in hand. A target that was picked stays, if the new form can take it.
 * @param {Form} form
 */
function takeUp(form) {
  const aimed = aimedNames();
  dock.draft = newDraft(form);
  slotsOf(form).forEach((slot, place) => {
    const kept = choicesOf(slot).find((choice) => choice.name && aimed.includes(choice.name));
    if (slot.kind === "target" && kept && dock.draft.picks[place].length === 0)
      toggle(dock.draft, place, kept);
  });
}

/** @param {Entry} entry */
function drawQuestion(entry) {
  const fighter = fighterNamed(entry.name);
  const incoming = now.view.blow?.targets.find((aim) => aim.name === entry.name) ?? now.view.blow?.targets[0];
  const asked = entry.dice
    ? `Roll ${entry.dice.count}d${entry.dice.sides}: ${entry.dice.for}.`
    : incoming && `${aliasOf(now.view.blow.from)} → ${aliasOf(incoming.name)}: ${incoming.text}.`;
  const inWords = (stat) =>
    stat.shape === "life"
      ? lifeInWords(stat)
      : [stat.shape !== "badge" && stat.label, stat.text].filter(Boolean).join(" ");
  const stats = (fighter?.stats ?? [])
    .filter((stat) => isOnCard(stat) && stat.text && stat.shape !== "note")
    .map(inWords);
  return html(
    "p",
    "question",
    html("b", "", html("bdi", "", aliasOf(entry.name))),
    " ",
    html("small", "", stats.join(" · ")),
    asked && html("br"),
    asked && html("b", "", asked),
  );
}

/** @param {Entry} entry */
function drawMove(entry) {
  const entries = ownEntries();
  const forms = entry.forms.filter((form) => !isInstant(form));
  const drawTab = ({ name }) =>
    chip("fighter " + name, name === entry.name, () => (dock.fighter = name), aliasOf(name));
  const drawVerb = (form) =>
    chip(
      "verb " + form.label,
      form === dock.draft?.form,
      () => takeUp(form),
      capitalised(form.label),
      form.cost > 0 && html("small", "", "costs " + form.cost),
    );
  const whyNot =
    entry.refused.length > 0 &&
    button("why-not", () => showRefused(entry), html("small", "", "What is not possible, and why"));
  const meaning = dock.draft ? meaningOf(dock.draft.form) : "";
  return [
    entries.length > 1 && html("div", "chips", ...entries.map(drawTab)),
    drawQuestion(entry),
    (forms.length > 1 || !dock.draft) &&
      html("div", now.view.need === "secret" ? "chips hand" : "chips verbs", ...forms.map(drawVerb)),
    dock.draft && drawSlots(dock.draft),
    meaning && html("p", "meaning", meaning),
    whyNot,
    entry.dice &&
      !now.table.proposal &&
      button(
        "why-not",
        () => send({ line: "undo" }),
        html("small", "", "Not what you meant? Ask to take it back"),
      ),
  ];
}

// drawGo draws the buttons that send a move.
function drawGo() {
  const entry = currentEntry();
  const { draft } = dock;
  const drawInstant = (form) =>
    button(
      "instant",
      () => playLine(entry, form.verb),
      capitalised(form.label),
      form.note && html("small", "", form.note),
    );
  const missing = draft ? lacking(draft) : "Pick one";
  const go = button(
    "primary",
    () => playLine(entry, spell(draft)),
    ...(missing ? [missing] : goInWords(draft)),
  );
  go.dataset.key = "go";
  const isPicking = entry.ask && !entry.forms.some(isInstant);
  const row = byId("dock").querySelector(".go");
  row.replaceChildren(...entry.forms.filter(isInstant).map(drawInstant), draft || isPicking ? go : "");
  if (!row.contains(go)) row.lastElementChild?.classList.add("primary");
  for (const control of row.children) control.disabled = isSettling();
  go.disabled ||= Boolean(missing);
}

// awaitedInWords says whom the table waits for.
function awaitedInWords() {
  const describe = (entry) => {
    const seat = now.table.seats.find((one) => one.name === entry.name);
    if (!seat) return now.you.served ? aliasOf(entry.name) : "the game master";
    let remark = "";
    if (seat.away) remark = " (away)";
    if (seat.free) remark = " (a free seat)";
    return aliasOf(entry.name) + (entry.dice ? "'s dice" : "") + remark;
  };
  const names = [...new Set(now.waiting.map(describe))];
  if (now.view.need === "over") return verdict();
  if (names.length === 0) return "Waiting for the game master.";
  const MOST_NAMED = 5;
  return `Waiting for ${names.slice(0, MOST_NAMED).join(", ")}${names.length > MOST_NAMED ? " and others" : ""}.`;
}

function verdict() {
  const { winner, match } = now.view;
  return [winner ? `Victory for ${aliasOf(winner)}.` : "A draw.", match?.text].filter(Boolean).join(" ");
}

function drawEnd() {
  const { match } = now.view;
  const goesOn = match?.best_of > 0 && !match.over;
  const again =
    now.you.seats.length > 0 &&
    !now.table.proposal &&
    (goesOn || !match?.best_of) &&
    button(
      goesOn || !currentEntry() ? "primary" : "",
      () => send({ line: "fight" }),
      goesOn ? "Next fight" : "Rematch",
    );
  const replay = Object.assign(anchor("button", TABLE + "/replay", "Replay"), { target: "_blank" });
  return html(
    "div",
    "row",
    again,
    replay,
    anchor("button", TABLE + "/record", "Download"),
    now.you.served && anchor("button", SITE + "/", "Lobby"),
  );
}

function drawProposal() {
  const { proposal } = now.table;
  if (!proposal) return null;
  const mayVote = proposal.for_players && now.you.seats.length > 0 && !now.you.agreed;
  return html(
    "div",
    "row proposal",
    html("span", "", proposal.text),
    mayVote && button("primary", () => send({ line: proposal.word }), "Yes"),
    mayVote && button("", () => send({ line: proposal.word + " no" }), "No"),
  );
}

function dockContent() {
  const entry = currentEntry();
  const isOver = now.view.need === "over";
  const needsSeat = now.you.seats.length === 0 && now.you.may_join;
  const invites = now.you.owns && now.table.seats.some((seat) => seat.free) && !isOver;
  const own =
    now.you.seats.length > 0 && fighterNamed(isMine(dock.fighter) ? dock.fighter : now.you.seats[0]);
  const hasChosen = now.view.need === "secret" && dock.secret && !entry;
  return [
    drawProposal(),
    invites && linkToShare("Send your friends this link", now.you.owns.join),
    !entry?.ask && !needsSeat && html("p", "awaited", awaitedInWords()),
    hasChosen && html("p", "", `You have chosen ${dock.secret}.`),
    isOver && drawEnd(),
    ...(entry ? drawMove(entry) : []),
    ...(needsSeat ? drawFreeSeats() : []),
    !entry && own && html("p", "question", html("b", "", "You are ", html("bdi", "", own.alias))),
    !entry && own && drawSheet(own),
  ];
}

// drawDock leaves the dock alone unless it has changed, and otherwise keeps its focus and its scrolling.
function drawDock() {
  if (link.isRefused || dock.isTouched) return; // A tap is lost if its button is replaced under the finger.
  followQuestion();
  const element = byId("dock");
  const entry = currentEntry();
  const scroll = html("div", "scroll", ...dockContent());
  const look = JSON.stringify([
    scroll.innerHTML,
    dock.question,
    isSettling(),
    dock.draft?.picks,
    entry?.forms,
    now.lists,
  ]);
  if (look === dock.look) return;
  const isSameQuestion = JSON.parse(dock.look || "[]")[1] === dock.question;
  dock.look = look;
  const hadFocus = element.contains(document.activeElement);
  const focusKey = hadFocus ? document.activeElement.dataset.key : undefined;
  const scrolled = [...element.querySelectorAll(".scroll, .slot .chips")].map((part) => [
    part.scrollLeft,
    part.scrollTop,
  ]);
  element.replaceChildren(scroll, entry ? html("div", "go") : "");
  element.classList.toggle("my-turn", Boolean(entry?.ask));
  element.classList.toggle("settling", isSettling());
  if (entry) drawGo();
  if (isSameQuestion)
    element
      .querySelectorAll(".scroll, .slot .chips")
      .forEach((part, place) => part.scrollTo(...(scrolled[place] ?? [0, 0])));
  if (hadFocus) {
    const same = [...element.querySelectorAll("[data-key]:enabled")].find(
      (control) => control.dataset.key === focusKey,
    );
    (same ?? Object.assign(scroll, { tabIndex: -1 })).focus({ preventScroll: true });
  }
  markAim();
}

function letGoOfDock() {
  if (!dock.isTouched) return;
  dock.isTouched = false;
  if (now) setTimeout(drawDock); // The click comes first.
}

/** @param {string} reason */
function showRefusal(reason) {
  dock.look = "";
  document.title = "bout";
  byId("dock").replaceChildren(
    html("p", "awaited", sentence(reason)),
    html(
      "div",
      "row",
      button("", () => location.reload(), "Try again"),
      memory.get(SITE) && anchor("button", SITE + "/", "Lobby"),
    ),
  );
}
