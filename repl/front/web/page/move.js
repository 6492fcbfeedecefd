// Drawing a question, and the controls that answer it.

/**
 * @param {Entry} entry
 * @returns {string} the dice that are wanted or the blow that is coming, if there is either
 */
function occasionOf(entry) {
  if (entry.dice) return `Roll ${entry.dice.count}d${entry.dice.sides}: ${entry.dice.for}.`;
  const { blow } = now.view;
  const target = blow?.targets.find((one) => one.name === entry.name) ?? blow?.targets[0];
  return target ? `${aliasOf(blow.from)} → ${aliasOf(target.name)}: ${target.text}.` : "";
}

/**
 * @param {Stat} stat
 * @returns {string}
 */
function statInWords(stat) {
  if (stat.shape === "life") return lifeInWords(stat);
  if (stat.shape === "badge" || !stat.label) return stat.text;
  return `${stat.label} ${stat.text}`;
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function drawQuestion(entry) {
  const stats = fighterNamed(entry.name)?.stats ?? [];
  const brief = stats.filter((stat) => isOnCard(stat) && stat.text && stat.shape !== "note");
  const occasion = occasionOf(entry);
  return html(
    "p",
    "question",
    html("b", "", html("bdi", "", aliasOf(entry.name))),
    " ",
    html("small", "", brief.map(statInWords).join(" · ")),
    occasion && html("br"),
    occasion && html("b", "", occasion),
  );
}

/**
 * @param {Entry} shown
 * @returns {?HTMLElement} a tab for each of this device's fighters who may act, if there are several
 */
function drawFighterTabs(shown) {
  const entries = ownEntries();
  if (entries.length < 2) return null;
  const drawTab = ({ name }) =>
    chip("fighter " + name, name === shown.name, () => (dock.fighter = name), aliasOf(name));
  return html("div", "chips", ...entries.map(drawTab));
}

/**
 * @param {Form} form
 * @returns {HTMLElement}
 */
function drawVerb(form) {
  const cost = form.cost > 0 && html("small", "", "costs " + form.cost);
  const isInHand = form === dock.draft?.form;
  return chip("verb " + form.label, isInHand, () => takeUp(form), capitalised(form.label), cost);
}

/**
 * @param {Entry} entry
 * @returns {?HTMLElement} null if the only verb is in hand already
 */
function drawVerbs(entry) {
  const forms = formsToFill(entry);
  if (forms.length <= 1 && dock.draft) return null;
  return html("div", now.view.need === "secret" ? "chips hand" : "chips verbs", ...forms.map(drawVerb));
}

/**
 * @param {string} text
 * @param {() => void} onPress
 * @returns {HTMLElement} a button that looks like a small link
 */
const drawAside = (text, onPress) => button("why-not", onPress, html("small", "", text));

/**
 * @param {Entry} entry
 * @returns {Child[]}
 */
function drawMove(entry) {
  const meaning = dock.draft ? meaningOf(dock.draft.form) : "";
  const mayTakeBack = entry.dice && !now.table.proposal;
  return [
    drawFighterTabs(entry),
    drawQuestion(entry),
    drawVerbs(entry),
    dock.draft && drawSlots(dock.draft),
    meaning && html("p", "meaning", meaning),
    entry.refused.length > 0 && drawAside("What is not possible, and why", () => showRefused(entry)),
    mayTakeBack && drawAside("Not what you meant? Ask to take it back", () => send({ line: "undo" })),
  ];
}

/**
 * @param {Entry} entry
 * @param {Form} form
 * @returns {HTMLButtonElement}
 */
function drawInstant(entry, form) {
  const note = form.note && html("small", "", form.note);
  return button("instant", () => playLine(entry, form.verb), capitalised(form.label), note);
}

/**
 * drawSend draws the button that sends the move in the making. Until that is whole, it says what is missing.
 * @param {Entry} entry
 * @returns {HTMLButtonElement}
 */
function drawSend(entry) {
  const { draft } = dock;
  const missing = draft ? lacking(draft) : "Pick one";
  const words = missing ? [missing] : goInWords(draft);
  const go = button("primary", () => playLine(entry, spell(draft)), ...words);
  go.dataset.key = "go";
  go.disabled = Boolean(missing);
  return go;
}

// drawGo draws the row of buttons that send a move. The last is the main one.
function drawGo() {
  const entry = currentEntry();
  const buttons = entry.forms.filter(isInstant).map((form) => drawInstant(entry, form));
  const mustPick = entry.ask && buttons.length === 0;
  if (dock.draft || mustPick) buttons.push(drawSend(entry));
  buttons.at(-1)?.classList.add("primary");
  for (const control of buttons) control.disabled ||= isSettling();
  byId("dock")
    .querySelector(".go")
    .replaceChildren(...buttons);
}
