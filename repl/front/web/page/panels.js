// The panels that open over the table: sheets, rules, seats, orders and the menu.

/** @type {?() => (Node|false)[]} draws the open panel again when the table changes, if it should be */
let redrawPanel = null;

/**
 * @param {string} title
 * @param {() => (Node|false)[]} draw
 * @param {boolean} [isLive]
 */
function openPanel(title, draw, isLive) {
  byId("panel-title").textContent = title;
  redrawPanel = isLive ? draw : null;
  byId("panel-body").replaceChildren(...draw().filter(Boolean));
  if (!byId("panel").open) byId("panel").showModal();
  byId("close-panel").focus();
}

const closePanel = () => byId("panel").close();

function refreshPanel() {
  if (!byId("panel").open || !redrawPanel) return;
  const fresh = html("div", "", ...redrawPanel());
  if (fresh.innerHTML !== byId("panel-body").innerHTML)
    byId("panel-body").replaceChildren(...fresh.childNodes);
}

function drawSheet(fighter) {
  const rows = (fighter?.stats ?? []).filter((stat) => stat.label && (stat.detail || stat.text));
  return html(
    "dl",
    "",
    ...rows.flatMap((stat) => [
      html("dt", "", capitalised(stat.label)),
      html("dd", "", stat.detail || stat.text),
    ]),
  );
}

/** @param {string} name */
const showSheet = (name) => openPanel(aliasOf(name), () => [drawSheet(fighterNamed(name))], true);

/** @param {Entry} entry */
function showRefused(entry) {
  openPanel("Not possible now", () =>
    entry.refused.map(({ verb, reason }) => html("p", "", html("b", "", capitalised(verb) + ": "), reason)),
  );
}

async function showRules() {
  try {
    const rules = html("div", "");
    rules.innerHTML = await (await request(TABLE + "/rules", link.token)).text(); // The server has escaped all that a user wrote.
    for (const reference of rules.querySelectorAll("a")) reference.replaceWith(...reference.childNodes);
    openPanel("Rules", () => [...rules.childNodes]);
  } catch (refusal) {
    complain(refusal);
  }
}

// The name stays as it was typed while others take their seats.
let typedName = memory.get("name") ?? "";

/** @param {string} seat */
function takeSeat(seat) {
  if (now.you.served && !now.you.name && !typedName.trim()) return toast("Give your name first.");
  memory.set("name", typedName);
  join({ seat, name: typedName }).then(closePanel, complain);
}

function drawFreeSeats() {
  const free = now.table.seats.filter((seat) => seat.free);
  if (now.table.locked || free.length === 0) {
    return [
      html("p", "awaited", awaitedInWords()),
      html("p", "", now.table.locked ? "The table is locked." : "Every seat is taken, so you are watching."),
    ];
  }
  const drawSeat = (seat) => {
    const role = fighterNamed(seat.name).stats.find((stat) => stat.shape === "note" && stat.text)?.text;
    const element = button(
      "stack",
      () => takeSeat(seat.name),
      html("b", "", "Play " + seat.alias),
      html("small", "", role ?? (seat.team !== seat.name && seat.team)),
    );
    element.dataset.key = "seat " + seat.name;
    return element;
  };
  const field = input("Your name", {
    maxLength: 24,
    value: typedName,
    oninput: () => (typedName = field.value),
  });
  field.dataset.key = "name";
  return [
    html("p", "awaited", "Pick your fighter."),
    !now.you.name && html("div", "row", field),
    html("div", "menu", ...free.map(drawSeat)),
  ];
}

function drawSeats() {
  const { owns, may_join: mayJoin } = now.you;
  const drawSeat = (seat) => {
    const player = seat.free
      ? "free"
      : isMine(seat.name)
        ? "you"
        : (seat.player && seat.player !== seat.alias ? seat.player : "taken") + (seat.away ? ", away" : "");
    const ask = (verb) => () => send({ line: `host ${verb} ${seat.name}` });
    const leave = () => request(TABLE + "/leave", link.token, { seat: seat.name }).catch(complain);
    return html(
      "div",
      "row seat",
      html("span", "", html("b", "", seat.alias), " ", html("small", "", player)),
      seat.free && mayJoin && button("", () => takeSeat(seat.name), "Take"),
      isMine(seat.name) && mayJoin && button("", leave, "Give up"),
      owns && !seat.free && !isMine(seat.name) && button("", ask("free"), "Free"),
      owns && !isMine(seat.name) && button("", ask("script"), "To a script"),
    );
  };
  const drawScripted = ({ name, alias }) =>
    html(
      "div",
      "row seat",
      html("span", "", html("b", "", alias), " ", html("small", "", "a script")),
      button("", () => send({ line: "host free " + name }), "Free"),
    );
  const scripted = owns
    ? now.view.fighters.filter((fighter) => fighter.scripted && !fighter.crowd && !fighter.minor)
    : [];
  return [
    ...now.table.seats.map(drawSeat),
    ...scripted.map(drawScripted),
    owns && linkToShare("The link to play", owns.join),
    owns && linkToShare("The link to watch", owns.watch),
  ];
}

/** @param {string} name */
const quoted = (name) => (/^[\p{L}\p{N}_]+$/u.test(name) ? name : JSON.stringify(name));

function drawOrders() {
  return now.you.seats.flatMap((name) => {
    const give = (text) => send({ as: name, line: `orders ${quoted(name)} ${text}` });
    const drawOrder = ({ text, note }) => {
      const [number] = text.match(/\d+/) ?? [];
      if (!number) return button("stack", () => give(text), capitalised(text), html("small", "", note));
      const field = input("Number", { inputMode: "numeric", value: number });
      const label = capitalised(text.replace(number, "…"));
      return html(
        "div",
        "row",
        button(
          "stack",
          () => give(text.replace(number, field.value)),
          label,
          html("small", "", note.replace(number, "so much")),
        ),
        field,
      );
    };
    const inForce = now.you.orders[name].join("; ").replaceAll("-", " ");
    return [
      html(
        "p",
        "",
        html("b", "", aliasOf(name) + ": "),
        inForce || "no orders. An order answers for you until you withdraw it.",
      ),
      ...now.order_forms.map(drawOrder),
      inForce && button("", () => give("none"), "Withdraw them all"),
    ];
  });
}

function drawSay() {
  const name = currentEntry()?.name ?? now.you.seats[0];
  const field = input(aliasOf(name) + " says", { maxLength: 500 });
  const say = async () => {
    if (field.value.trim() && (await send({ as: name, line: `say ${quoted(name)} ${field.value}` })))
      closePanel();
  };
  field.onkeydown = (event) => event.key === "Enter" && say();
  return [html("div", "row", field, button("primary", say, "Say"))];
}

/**
 * @param {string} title
 * @param {string} line a command that only looks
 */
async function showAnswer(title, line) {
  openPanel(title, () => [html("p", "", "Thinking…")]);
  const reply = await send({ as: currentEntry()?.name, line });
  if (reply) openPanel(title, () => [html("pre", "", reply.text)]);
  else closePanel();
}

function drawResign() {
  const standing = now.you.seats.filter((name) => !fighterNamed(name).out);
  const resign = (name) => send({ as: name, line: "resign" }).then(closePanel);
  return [
    html("p", "", "A fighter who resigns is out of this fight."),
    ...standing.map((name) => button("", () => resign(name), aliasOf(name) + " resigns")),
  ];
}

function drawMenu() {
  const plays = now.you.seats.length > 0;
  const isOn = now.view.need !== "over" && now.view.need !== "setup";
  const toggleSound = () => {
    memory.set("sound", isSoundOn() ? "off" : "on");
    refreshPanel();
  };
  return [
    html(
      "div",
      "menu",
      ...now.you.seats.map((name) => button("", () => showSheet(name), aliasOf(name) + "'s sheet")),
      button("", () => openPanel("Seats", drawSeats, true), "Seats"),
      plays &&
        now.order_forms.length > 0 &&
        button("", () => openPanel("Standing orders", drawOrders, true), "Standing orders"),
      plays && button("", () => openPanel("Say something", drawSay), "Say something"),
      ownQuestions().length > 0 &&
        button("", () => showAnswer("Hint", "hint " + quoted(currentEntry().name)), "Hint"),
      plays && button("", () => send({ line: "undo" }).then(closePanel), "Ask to take back"),
      plays && isOn && button("", () => openPanel("Resign", drawResign), "Resign"),
      Object.assign(anchor("button", TABLE + "/replay", "Replay so far"), { target: "_blank" }),
      button("", toggleSound, isSoundOn() ? "Sound is on" : "Sound is off"),
      now.you.served && anchor("button", SITE + "/", "Lobby"),
    ),
  ];
}
