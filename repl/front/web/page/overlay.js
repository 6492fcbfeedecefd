// The overlay that covers the board for the reveal of the cards, and for the end of the fight.

let overlayTimer = 0;

/**
 * showOverlay covers the board for a while, or until it is touched.
 * @param {Node[]} content
 * @param {number} milliseconds
 * @param {() => void} [afterwards]
 */
function showOverlay(content, milliseconds, afterwards) {
  const overlay = byId("overlay");
  const hide = () => {
    clearTimeout(overlayTimer);
    overlay.hidden = true;
    overlay.replaceChildren();
    afterwards?.();
  };
  clearTimeout(overlayTimer);
  overlay.replaceChildren(...content);
  overlay.hidden = false;
  overlay.onclick = hide;
  overlayTimer = setTimeout(hide, milliseconds);
}

/**
 * showReveal turns two cards over together, rolls the dice, and only then says what came of it.
 * @param {Beat} beat
 * @param {() => void} [afterwards]
 */
function showReveal({ acts, told }, afterwards) {
  const SHOWN_FOR = 3600;
  const cast = withChanges({ cast: castOf(now), before: [] });
  const drawSide = (act) => {
    const { name, colour } = cast[act.actor];
    const front = html("b", "", act.card && html("span", "", act.card), act.verb);
    const back = html("i", "");
    const dice = html("div", "throw", ...(act.dice ?? []).map(drawDie));
    return html("div", colour, html("b", "", html("bdi", "", name)), html("div", "shown", front, back), dice);
  };
  const [first, second] = acts.map(drawSide);
  // The first sentence only names the cards, and a verdict has an overlay of its own.
  const endsWithVerdict = now.view.need === "over" && told.at(-1)?.class === "climax";
  const outcome = endsWithVerdict ? told.slice(1, -1) : told.slice(1);
  const content = [
    html("div", "showdown", first, html("i", "", "vs"), second),
    ...outcome.map((one) => html("p", "outcome " + one.class, withArrows(one.text))),
  ];
  showOverlay(content, SHOWN_FOR, afterwards);
  playTune(TUNES.reveal);
}

function drawConfetti() {
  const FLAKES = 50;
  const LONGEST_DELAY = 1.5; // seconds
  return Array.from({ length: FLAKES }, (_, n) => {
    const flake = html("i", "confetti side-" + (n % SIDE_COLOURS));
    flake.style.left = Math.random() * 100 + "%";
    flake.style.animationDelay = Math.random() * LONGEST_DELAY + "s";
    return flake;
  });
}

function showFinale() {
  const SHOWN_FOR = 5000;
  const { winner, fighters, match } = now.view;
  const own = fighters.filter((fighter) => isMine(fighter.name));
  const hasWon = own.some((fighter) => fighter.team === winner);
  const hasLost = own.length > 0 && winner && !hasWon;
  let headline = "A draw";
  if (winner) headline = hasWon ? "You win!" : "Victory for " + aliasOf(winner);
  const confetti = winner && !hasLost ? drawConfetti() : [];
  showOverlay([html("p", "finale", headline), html("p", "", match?.text), ...confetti], SHOWN_FOR);
  playTune(hasLost ? TUNES.defeat : TUNES.victory);
}

/**
 * showOverlays shows a reveal, the end of the fight or both, if they have happened since a reply.
 * @param {Reply} before
 */
function showOverlays(before) {
  const hasEnded = now.view.need === "over" && before.view.need !== "over";
  const news = newsSince(before).filter((beat) => beat.acts.length > 0);
  const wasSecret = before.view.need === "secret" || news[0]?.acts.some((act) => act.card);
  const isOneRoundOfTwo = news.length === 1 && news[0].acts.length === 2;
  if (wasSecret && isOneRoundOfTwo) {
    showReveal(news[0], hasEnded ? showFinale : undefined);
  } else if (hasEnded) {
    showFinale();
  }
}
