// What calls for attention: a player's turn, the reveal of the cards, and the end of the fight.

/** @type {?AudioContext} a browser allows one only after a touch */
let audio = null;

const isSoundOn = () => memory.get("sound") !== "off";

function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {...[number, number]} notes each a pitch in hertz, and when it starts in seconds */
function chime(...notes) {
  const LENGTH = 0.25;
  if (!audio || !isSoundOn()) return;
  for (const [frequency, delay] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + LENGTH);
  }
}

let wasMyTurn = false;

function heraldTurn() {
  const isMyTurn = ownQuestions().length > 0;
  document.title = (isMyTurn ? "● Your turn · " : "") + now.view.title;
  byId("herald").textContent = isMyTurn ? "Your turn." : awaitedInWords();
  if (isMyTurn && !wasMyTurn) {
    chime([660, 0], [880, 0.12]);
    if (audio) navigator.vibrate?.(80);
  }
  wasMyTurn = isMyTurn;
}

let eventTimer = 0;

/**
 * stageEvent covers the board for a while, or until it is touched.
 * @param {Node[]} content
 * @param {number} milliseconds
 * @param {() => void} [then]
 */
function stageEvent(content, milliseconds, then) {
  const stage = byId("event");
  clearTimeout(eventTimer);
  stage.replaceChildren(...content);
  stage.hidden = false;
  stage.onclick = () => {
    clearTimeout(eventTimer);
    stage.hidden = true;
    stage.replaceChildren();
    then?.();
  };
  eventTimer = setTimeout(stage.onclick, milliseconds);
}

/**
 * reveal turns the cards over together, rolls the dice, and only then says what came of it.
 * @param {{acts: Act[], told: {text: string, class: string}[]}} beat
 * @param {() => void} then
 */
function reveal({ acts, told }, then) {
  const SHOWN_FOR = 3600;
  const cast = withChanges({ cast: castOf(now), before: [] });
  const drawSide = (act) =>
    html(
      "div",
      cast[act.actor].colour,
      html("b", "", html("bdi", "", cast[act.actor].name)),
      html("div", "shown", html("b", "", act.card && html("span", "", act.card), act.verb), html("i", "")),
      html("div", "throw", ...(act.dice ?? []).map(drawDie)),
    );
  const [first, second] = acts.map(drawSide);
  const outcome = told
    .slice(1)
    .filter((one) => one.class !== "climax" || now.view.need !== "over" || one !== told.at(-1));
  stageEvent(
    [
      html("div", "showdown", first, html("i", "", "vs"), second),
      ...outcome.map((one) => html("p", "outcome " + one.class, withArrows(one.text))),
    ],
    SHOWN_FOR,
    then,
  );
  chime([110, 0.3], [147, 0.85], [196, 1.35], [294, 1.9]);
}

function celebrate() {
  const SHOWN_FOR = 5000;
  const FLAKES = 50;
  const { winner, fighters, match } = now.view;
  const own = fighters.filter((fighter) => isMine(fighter.name));
  const hasWon = own.some((fighter) => fighter.team === winner);
  const hasLost = own.length > 0 && winner && !hasWon;
  const drawFlake = (_, n) => {
    const flake = html("i", "confetti side-" + (n % SIDE_COLOURS));
    Object.assign(flake.style, {
      left: Math.random() * 100 + "%",
      animationDelay: Math.random() * 1.5 + "s",
    });
    return flake;
  };
  let headline = "A draw";
  if (winner) headline = hasWon ? "You win!" : "Victory for " + aliasOf(winner);
  const flakes = Array.from({ length: winner && !hasLost ? FLAKES : 0 }, drawFlake);
  stageEvent([html("p", "finale", headline), html("p", "", match?.text), ...flakes], SHOWN_FOR);
  if (hasLost) chime([392, 0], [330, 0.2], [262, 0.4]);
  else chime([523, 0], [659, 0.13], [784, 0.26], [1047, 0.4]);
}

/** @param {?Reply} before */
function stageEvents(before) {
  if (!before) return;
  const hasEnded = now.view.need === "over" && before.view.need !== "over";
  const news = newsSince(before).filter((beat) => beat.acts.length > 0);
  const wasSecret = before.view.need === "secret" || news[0]?.acts.some((act) => act.card);
  if (wasSecret && news.length === 1 && news[0].acts.length === 2)
    reveal(news[0], hasEnded ? celebrate : undefined);
  else if (hasEnded) celebrate();
  const heard = before.table.notices.at(-1)?.number ?? 0;
  const notices = now.table.notices.filter((notice) => notice.number > heard);
  if (notices.length > 0) toast(notices.map((notice) => notice.text).join(" "));
}
