// Taking a seat, and the panel that lists them.

// The name stays as it was typed while others take their seats.
let typedName = memory.get("name") ?? "";

/** @param {string} seat */
function takeSeat(seat) {
  const needsName = now.you.served && !now.you.name;
  if (needsName && !typedName.trim()) return toast("Give your name first.");
  memory.set("name", typedName);
  join({ seat, name: typedName }).then(closePanel, complain);
}

/** @param {Seat} seat */
function drawFreeSeat(seat) {
  const role = fighterNamed(seat.name).stats.find((stat) => stat.shape === "note" && stat.text)?.text;
  const team = seat.team !== seat.name && seat.team;
  const label = [html("b", "", "Play " + seat.alias), html("small", "", role ?? team)];
  const element = button("stack", () => takeSeat(seat.name), ...label);
  element.dataset.key = "seat " + seat.name;
  return element;
}

function drawNameField() {
  const field = input("Your name", { maxLength: LONGEST_NAME, value: typedName });
  field.oninput = () => (typedName = field.value);
  field.dataset.key = "name";
  return html("div", "row", field);
}

/** @returns {Child[]} what the dock shows to a device that has no seat yet */
function drawFreeSeats() {
  const free = now.table.seats.filter((seat) => seat.free);
  if (now.table.locked || free.length === 0) {
    return [
      html("p", "awaited", awaitedInWords()),
      html("p", "", now.table.locked ? "The table is locked." : "Every seat is taken, so you are watching."),
    ];
  }
  return [
    html("p", "awaited", "Pick your fighter."),
    !now.you.name && drawNameField(),
    html("div", "menu", ...free.map(drawFreeSeat)),
  ];
}

/** @param {Seat} seat */
function playerInWords(seat) {
  if (seat.free) return "free";
  if (isMine(seat.name)) return "you";
  const player = seat.player && seat.player !== seat.alias ? seat.player : "taken";
  return seat.away ? player + ", away" : player;
}

/**
 * @param {string} alias
 * @param {string} player
 * @param {...Child} buttons
 */
function drawSeatRow(alias, player, ...buttons) {
  const label = html("span", "", html("b", "", alias), " ", html("small", "", player));
  return html("div", "row seat", label, ...buttons);
}

/** @param {Seat} seat */
function drawSeat(seat) {
  const { name } = seat;
  const mayJoin = now.you.may_join;
  const mayReseat = now.you.owns && !isMine(name);
  const leave = () => request(TABLE + "/leave", link.token, { seat: name }).catch(complain);
  return drawSeatRow(
    seat.alias,
    playerInWords(seat),
    mayJoin && seat.free && button("", () => takeSeat(name), "Take"),
    mayJoin && isMine(name) && button("", leave, "Give up"),
    mayReseat && !seat.free && button("", () => send({ line: "host free " + name }), "Free"),
    mayReseat && button("", () => send({ line: "host script " + name }), "To a script"),
  );
}

/** @param {Fighter} fighter */
function drawScriptedSeat({ name, alias }) {
  const free = () => send({ line: "host free " + name });
  return drawSeatRow(alias, "a script", button("", free, "Free"));
}

/** @returns {Child[]} the panel of seats, in which the table's owner also has the scripts' seats and the links */
function drawSeats() {
  const { owns } = now.you;
  const seats = now.table.seats.map(drawSeat);
  if (!owns) return seats;
  const scripted = now.view.fighters.filter(
    (fighter) => fighter.scripted && !fighter.crowd && !fighter.minor,
  );
  return [
    ...seats,
    ...scripted.map(drawScriptedSeat),
    linkToShare("The link to play", owns.join),
    linkToShare("The link to watch", owns.watch),
  ];
}
