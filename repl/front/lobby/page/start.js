// The form that starts a table.

/**
 * @typedef {{name: string, fighters: string[], scripted: boolean}} Side
 * @typedef {{name: string, title: string, game: string, in_folder: boolean, sides: Side[]}} Scenario
 * @typedef {{name: string, wins: number, losses: number, draws: number, rating: number, error: number}} Standing
 * @typedef {{name: string, title: string, opponents: {name: string, about: string}[], standings: Standing[]}} Game
 */

const SITE = location.pathname.replace(/\/$/, "");
const FRIEND = "human";

// What has been picked. A value that is not on offer gives way to the first that is.
const order = { scenario: memory.get("scenario") ?? "", seat: "", opponent: "?", best_of: "1" };

/**
 * @param {string} label
 * @param {keyof order} key
 * @param {{value: string, text: string, group?: string}[]} choices
 */
function drawSelect(label, key, choices) {
  if (!choices.some((choice) => choice.value === order[key])) order[key] = choices[0].value;
  const select = html("select", "");
  for (const { value, text, group } of choices) {
    if (group && select.lastChild?.label !== group)
      select.append(Object.assign(html("optgroup", ""), { label: group }));
    (group ? select.lastChild : select).append(new Option(text, value));
  }
  select.id = "pick-" + key;
  select.value = order[key];
  select.onchange = () => {
    order[key] = select.value;
    if (key === "scenario") Object.assign(order, { seat: "", opponent: "?" });
    drawStart();
    byId(select.id).focus();
  };
  return html("label", "", label, select);
}

function scenarioChoices() {
  const choiceOf =
    (group) =>
    ({ name, title }) => ({ value: name, text: title, group });
  const bundled = (game) =>
    lobby.scenarios
      .filter((one) => !one.in_folder && one.game === game.name)
      .map(choiceOf(`${game.title} (${game.name})`));
  return [
    ...lobby.scenarios.filter((one) => one.in_folder).map(choiceOf("This club's own")),
    ...lobby.games.flatMap(bundled),
  ];
}

/** @param {Scenario} scenario */
function seatChoices({ sides }) {
  const playable = sides.filter((side) => side.fighters.length > 0).sort((a, b) => a.scripted - b.scripted);
  return playable.flatMap(({ name, fighters }) =>
    fighters.length === 1
      ? [{ value: fighters[0], text: fighters[0] }]
      : [
          { value: name, text: `all of ${name}` },
          ...fighters.map((one) => ({ value: one, text: `${one}, and friends the rest` })),
        ],
  );
}

/**
 * @param {Scenario} scenario
 * @param {Game} game
 */
function opponentChoices({ sides }, game) {
  const others = sides.filter((side) => side.name !== order.seat && !side.fighters.includes(order.seat));
  const choices = game.opponents.map(({ name }) => ({ value: name, text: name, group: "A script" }));
  if (others.some((side) => side.fighters.length > 0))
    choices.unshift({ value: FRIEND, text: "a friend, by a link" });
  if (others.every((side) => side.scripted)) choices.unshift({ value: "", text: "the scenario's own foes" });
  return choices;
}

async function startTable() {
  try {
    memory.set("scenario", order.scenario);
    const started = await (
      await request(SITE + "/tables", token, { ...order, best_of: Number(order.best_of) })
    ).json();
    location.assign(`${SITE}/t/${started.id}`);
  } catch (refusal) {
    complain(refusal);
  }
}

function drawStart() {
  const LENGTHS = [1, 3, 5, 7];
  const pickScenario = drawSelect("Fight", "scenario", scenarioChoices());
  const scenario = lobby.scenarios.find((one) => one.name === order.scenario);
  const game = lobby.games.find((one) => one.name === scenario.game);
  const pickSeat = drawSelect("You play", "seat", seatChoices(scenario));
  const pickOpponent = drawSelect("Against", "opponent", opponentChoices(scenario, game));
  const start = button(
    "primary",
    async () => {
      start.disabled = true;
      await startTable();
      start.disabled = false;
    },
    "Start",
  );
  byId("start").replaceChildren(
    html("h2", "", "Start a table"),
    pickScenario,
    pickSeat,
    pickOpponent,
    html("small", "", game.opponents.find((one) => one.name === order.opponent)?.about),
    drawSelect(
      "Length",
      "best_of",
      LENGTHS.map((n) => ({ value: String(n), text: n === 1 ? "one fight" : "best of " + n })),
    ),
    start,
  );
}
