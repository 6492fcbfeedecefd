// The ladder: in each game, the next opponent whom this member has not beaten.

/** @typedef {{scenario: string, number: number, opponent: string, lesson: string, seat: string}} Rung */

/**
 * drawProgress draws a mark for each rung, which is filled once that is beaten.
 * @param {Game} game
 * @returns {HTMLElement}
 */
function drawProgress({ ladder, beaten }) {
  const marks = html("span", "rungs", "●".repeat(beaten) + "○".repeat(ladder.length - beaten));
  marks.setAttribute("role", "img");
  marks.setAttribute("aria-label", `${beaten} of ${ladder.length} beaten`);
  return marks;
}

/**
 * drawNextRung draws the button that meets a game's next opponent, at the table where that is begun. After the top comes the top again.
 * @param {Game} game
 * @returns {HTMLElement}
 */
function drawNextRung(game) {
  const isClimbed = game.beaten === game.ladder.length;
  const rung = game.ladder[isClimbed ? game.beaten - 1 : game.beaten];
  const begun = lobby.tables.find((table) => !table.result && table.title.endsWith(rung.opponent));
  const resume = () => location.assign(`${SITE}/t/${begun.id}`);
  const start = () => startTable(meet, token, { scenario: rung.scenario, seat: rung.seat });
  const meet = button(
    "",
    begun ? resume : start,
    html("small", "", `${game.title} (${game.name}) `, drawProgress(game)),
    html("b", "", rung.opponent),
    html("small", "", isClimbed ? "You have beaten them all. Try the top once more." : rung.lesson),
  );
  meet.dataset.table = begun?.id ?? ""; // So that fill sees when the button leads elsewhere.
  return html("div", "entry", meet);
}

function drawLadder() {
  const games = (lobby.games ?? []).filter((game) => game.ladder.length > 0);
  fill("ladder", games.length > 0 && html("h2", "", "Climb the ladder"), ...games.map(drawNextRung));
}
