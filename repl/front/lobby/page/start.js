// The form that starts a table.

/**
 * @typedef {{name: string, fighters: string[], scripted: boolean}} Side
 * @typedef {{name: string, title: string, game: string, in_folder: boolean, sides: Side[]}} Scenario
 * @typedef {{name: string, about: string}} Opponent
 * @typedef {{value: string, text: string, group?: string}} Pick
 */

const SITE = location.pathname.replace(/\/$/, "");
const FRIEND = "human";
const SCENARIOS_OWN = "";
const NOT_PICKED = "?";
const MATCH_LENGTHS = [1, 3, 5, 7];

// What has been picked. A value that is not on offer gives way to the first that is.
const picked = {
  scenario: memory.get("scenario") ?? NOT_PICKED,
  seat: NOT_PICKED,
  opponent: NOT_PICKED,
  length: NOT_PICKED,
};

/**
 * addOption puts a choice into a list, under the heading of its group if it has one.
 * @param {HTMLSelectElement} select
 * @param {Pick} choice
 */
function addOption(select, { value, text, group }) {
  if (group && select.lastChild?.label !== group) {
    select.append(Object.assign(html("optgroup", ""), { label: group }));
  }
  const parent = group ? select.lastChild : select;
  parent.append(new Option(text, value));
}

/**
 * @param {string} label
 * @param {keyof picked} key
 * @param {Pick[]} choices
 * @returns {HTMLElement}
 */
function drawSelect(label, key, choices) {
  if (!choices.some((choice) => choice.value === picked[key])) picked[key] = choices[0].value;
  const select = html("select", "");
  for (const choice of choices) addOption(select, choice);
  select.id = "pick-" + key;
  select.value = picked[key];
  select.onchange = () => {
    picked[key] = select.value;
    if (key === "scenario") Object.assign(picked, { seat: NOT_PICKED, opponent: NOT_PICKED });
    drawStart();
    byId(select.id).focus();
  };
  return html("label", "", label, select);
}

/**
 * scenarioChoices lists the club's own scenarios, then each game's, and last the ladders', to be played again.
 * @returns {Pick[]}
 */
function scenarioChoices() {
  const rungs = lobby.games.flatMap((game) => game.ladder.map((rung) => rung.scenario));
  /** @param {Scenario} scenario */
  const placeOf = (scenario) => {
    const game = gameOf(scenario);
    if (scenario.in_folder) return { rank: -1, group: "This club's own" };
    const rank = lobby.games.indexOf(game);
    if (rungs.includes(scenario.name))
      return { rank: lobby.games.length + rank, group: `Ladder (${game.name})` };
    return { rank, group: `${game.title} (${game.name})` };
  };
  return lobby.scenarios
    .map((scenario) => ({ value: scenario.name, text: scenario.title, ...placeOf(scenario) }))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * @param {Scenario} scenario
 * @returns {Game}
 */
const gameOf = (scenario) => lobby.games.find((game) => game.name === scenario.game);

/**
 * seatChoices lists first the sides that the scenario means for people.
 * @param {Scenario} scenario
 * @returns {Pick[]}
 */
function seatChoices({ sides }) {
  const playable = sides.filter((side) => side.fighters.length > 0);
  playable.sort((a, b) => a.scripted - b.scripted);
  return playable.flatMap(({ name, fighters }) => {
    if (fighters.length === 1) return [{ value: fighters[0], text: fighters[0] }];
    const alone = fighters.map((fighter) => ({ value: fighter, text: `${fighter}, and friends the rest` }));
    return [{ value: name, text: `all of ${name}` }, ...alone];
  });
}

/**
 * @param {Scenario} scenario
 * @returns {Pick[]}
 */
function opponentChoices(scenario) {
  const others = scenario.sides.filter(
    (side) => side.name !== picked.seat && !side.fighters.includes(picked.seat),
  );
  const choices = [];
  if (others.every((side) => side.scripted)) {
    choices.push({ value: SCENARIOS_OWN, text: "the scenario's own foes" });
  }
  if (others.some((side) => side.fighters.length > 0)) {
    choices.push({ value: FRIEND, text: "a friend, by a link" });
  }
  const scripts = gameOf(scenario).opponents.map(({ name }) => ({
    value: name,
    text: name,
    group: "A script",
  }));
  return [...choices, ...scripts];
}

/** @returns {Pick[]} */
const lengthChoices = () =>
  MATCH_LENGTHS.map((fights) => ({
    value: String(fights),
    text: fights === 1 ? "one fight" : "best of " + fights,
  }));

// drawStart draws the lists in their order, since what each offers depends on what is picked above it.
function drawStart() {
  const pickScenario = drawSelect("Fight", "scenario", scenarioChoices());
  const scenario = lobby.scenarios.find((one) => one.name === picked.scenario);
  const pickSeat = drawSelect("You play", "seat", seatChoices(scenario));
  const pickOpponent = drawSelect("Against", "opponent", opponentChoices(scenario));
  const pickLength = drawSelect("Length", "length", lengthChoices());
  const opponent = gameOf(scenario).opponents.find((one) => one.name === picked.opponent);
  const start = () => {
    memory.set("scenario", picked.scenario);
    const { scenario, seat, opponent, length } = picked;
    startTable(startButton, token, { scenario, seat, opponent, best_of: Number(length) });
  };
  const startButton = button("primary", start, "Start");
  byId("start").replaceChildren(
    html("h2", "", "Start a table"),
    pickScenario,
    pickSeat,
    pickOpponent,
    html("small", "", opponent?.about),
    pickLength,
    startButton,
  );
}
