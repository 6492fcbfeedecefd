// What the dock shows when a fight is over, and what the players are asked to agree to.

/**
 * @typedef {{scenario: string, seat: string, opponent: string}} Rung
 * @typedef {{turning_point: string, rung: ?Rung, retry: boolean, top: boolean}} Aftermath
 */

const ending = {
  fight: "", // tells the fight that has ended from any other; "" during one
  /** @type {?Aftermath} */ aftermath: null, // null until it has come
};

// followEnding asks for the aftermath, once for each fight that ends.
async function followEnding() {
  const { need, winner, round, match } = now.view;
  const fight = need === "over" ? JSON.stringify([now.view.title, match?.fight, round, winner]) : "";
  if (fight === ending.fight) return;
  ending.fight = fight;
  ending.aftermath = null;
  if (!fight) return;
  const aftermath = await request(TABLE + "/aftermath", link.token)
    .then((response) => response.json())
    .catch(() => ({ turning_point: "", rung: null, retry: false, top: false })); // The verdict does without it.
  if (fight !== ending.fight) return;
  ending.aftermath = aftermath;
  drawDock();
}

/** @returns {string} */
function verdict() {
  const { winner, match } = now.view;
  const result = winner ? `Victory for ${aliasOf(winner)}.` : "A draw.";
  return match?.text ? `${result} ${match.text}` : result;
}

/** @returns {?HTMLButtonElement} the button that starts a table for the ladder's next fight, if there is one */
function drawClimb() {
  const rung = ending.aftermath.rung;
  if (!rung) return null;
  const start = () => startTable(climb, link.token, { scenario: rung.scenario, seat: rung.seat });
  const climb = button("primary", start, ending.aftermath.retry ? "Try again" : "Next: " + rung.opponent);
  return climb;
}

/** @returns {?HTMLButtonElement} the button that asks for another fight at this table, if there can be one */
function drawNextFight() {
  const { match } = now.view;
  const isMatch = match?.best_of > 0;
  if (now.you.seats.length === 0 || now.table.proposal || (isMatch && match.over)) return null;
  const isMain = isMatch || !currentEntry();
  return button(isMain ? "primary" : "", () => send({ line: "fight" }), isMatch ? "Next fight" : "Rematch");
}

/** @returns {Child[]} */
function drawEnding() {
  if (!ending.aftermath) return []; // It decides the buttons, which must not change under a finger.
  const turningPoint = ending.aftermath.turning_point;
  const steps = html(
    "div",
    "row",
    drawClimb() ?? drawNextFight(),
    Object.assign(anchor("button", TABLE + "/replay", "Replay"), { target: "_blank" }),
    anchor("button", TABLE + "/record", "Download"),
    now.you.served && anchor("button", SITE + "/", "Lobby"),
  );
  const top =
    ending.aftermath.top && html("p", "", "That was the top of this ladder. The lobby has the other games.");
  return [turningPoint && html("p", "", turningPoint), top, steps];
}

/** @returns {?HTMLElement} */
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
