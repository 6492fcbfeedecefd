// The menu, and its panels for standing orders, speech and resigning.

/**
 * quoted returns a name as a line must write it.
 * @param {string} name
 */
const quoted = (name) => (/^[\p{L}\p{N}_]+$/u.test(name) ? name : JSON.stringify(name));

/**
 * drawOrder draws the button that gives an order. A number in the order is only an example, and gets a field.
 * @param {{text: string, note: string}} form
 * @param {(order: string) => void} give
 */
function drawOrder({ text, note }, give) {
  const [number] = text.match(/\d+/) ?? [];
  if (!number) return button("stack", () => give(text), capitalised(text), html("small", "", note));
  const field = input("Number", { inputMode: "numeric", value: number });
  const giveWithNumber = () => give(text.replace(number, field.value));
  const label = capitalised(text.replace(number, "…"));
  const meaning = html("small", "", note.replace(number, "so much"));
  return html("div", "row", button("stack", giveWithNumber, label, meaning), field);
}

/**
 * @param {string} name
 * @returns {Child[]}
 */
function drawOrdersOf(name) {
  const give = (order) => send({ as: name, line: `orders ${quoted(name)} ${order}` });
  const inForce = now.you.orders[name].join("; ").replaceAll("-", " ");
  const summary = inForce || "no orders. An order answers for you until you withdraw it.";
  return [
    html("p", "", html("b", "", aliasOf(name) + ": "), summary),
    ...now.order_forms.map((form) => drawOrder(form, give)),
    inForce && button("", () => give("none"), "Withdraw them all"),
  ];
}

function showOrders() {
  openLivePanel("Standing orders", () => now.you.seats.flatMap(drawOrdersOf));
}

function showSay() {
  const LONGEST_SPEECH = 500;
  const name = currentEntry()?.name ?? now.you.seats[0];
  const field = input(aliasOf(name) + " says", { maxLength: LONGEST_SPEECH });
  const say = async () => {
    if (!field.value.trim()) return;
    const reply = await send({ as: name, line: `say ${quoted(name)} ${field.value}` });
    if (reply) closePanel();
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter") say();
  };
  openPanel("Say something", [html("div", "row", field, button("primary", say, "Say"))]);
}

function showResign() {
  const standing = now.you.seats.filter((name) => !fighterNamed(name).out);
  const resign = (name) => send({ as: name, line: "resign" }).then(closePanel);
  openPanel("Resign", [
    html("p", "", "A fighter who resigns is out of this fight."),
    ...standing.map((name) => button("", () => resign(name), aliasOf(name) + " resigns")),
  ]);
}

function toggleSound() {
  memory.set("sound", isSoundOn() ? "off" : "on");
  refreshPanel();
}

/** @returns {Child[]} */
function drawMenu() {
  const hasSeat = now.you.seats.length > 0;
  const isFighting = now.view.need !== "over" && now.view.need !== "setup";
  const showHint = () => showAnswer("Hint", "hint " + quoted(currentEntry().name));
  const askToTakeBack = () => send({ line: "undo" }).then(closePanel);
  const replay = anchor("button", TABLE + "/replay", "Replay so far");
  replay.target = "_blank";
  const items = [
    ...now.you.seats.map((name) => button("", () => showSheet(name), aliasOf(name) + "'s sheet")),
    button("", () => openLivePanel("Seats", drawSeats), "Seats"),
    hasSeat && now.order_forms.length > 0 && button("", showOrders, "Standing orders"),
    hasSeat && button("", showSay, "Say something"),
    ownQuestions().length > 0 && button("", showHint, "Hint"),
    hasSeat && button("", askToTakeBack, "Ask to take back"),
    hasSeat && isFighting && button("", showResign, "Resign"),
    replay,
    button("", toggleSound, isSoundOn() ? "Sound is on" : "Sound is off"),
    now.you.served && anchor("button", SITE + "/", "Lobby"),
  ];
  return [html("div", "menu", ...items)];
}
