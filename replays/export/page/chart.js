// The stage shows a copy of the current fight's chart, with a cursor.
const charts = [...fightSections].map((section) => section.querySelector(".chart"));

/**
 * frameUnder returns the charted frame that is nearest to the pointer.
 * @param {MouseEvent} event
 */
function frameUnder(event) {
  const fight = Number(event.target.closest(".chart").dataset.fight);
  const box = event.target.closest(".plot").getBoundingClientRect();
  const x = (100 * (event.clientX - box.left)) / box.width;
  const distance = (frame) => Math.abs(frame.chance.x - x);
  const charted = frames.filter((frame) => frame.chance && frame.fight === fight);
  return charted.reduce((nearest, frame) => (distance(frame) < distance(nearest) ? frame : nearest));
}

/**
 * drawChance moves the cursor to a frame, and writes both sides' chances there.
 * @param {Frame} frame
 * @param {string} lead the words before them
 */
function drawChance(frame, lead) {
  const chart = byId("chart").firstElementChild;
  if (!chart) return;
  const cursor = chart.querySelector(".cursor");
  cursor.hidden = !frame.chance;
  if (!frame.chance) {
    byId("chance").textContent =
      frame.real === undefined ? "The chance to win, move by move" : "The chance to win in the real fight";
    return;
  }
  cursor.style.left = frame.chance.x + "%";
  const share = (name, percent) => html("b", "", html("bdi", "", name), `${percent}%`);
  byId("chance").replaceChildren(
    html("span", "", lead),
    share(chart.dataset.side, frame.chance.win),
    share(chart.dataset.rivals, 100 - frame.chance.win),
  );
}

/** @param {number} index */
function drawChart(index) {
  const frame = frames[index];
  const slot = byId("chart");
  const chart = charts[frame.fight] ?? charts.find(Boolean);
  if (!chart) return;
  if (slot.firstElementChild?.dataset.fight !== chart.dataset.fight) {
    slot.replaceChildren(chart.cloneNode(true));
    slot.querySelector("figcaption").id = "chance";
    slot.querySelector("svg").after(html("span", "cursor"));
  }
  // A fight with no chart keeps the room for one, so that nothing moves.
  slot.style.visibility = charts[frame.fight] ? "" : "hidden";
  drawChance(frame, "Chance to win: ");
}

/**
 * previewChance shows the values under the pointer.
 * @param {MouseEvent} event
 */
function previewChance(event) {
  const frame = frameUnder(event);
  const number = moveNumberOf(frame);
  drawChance(frame, number ? `After move ${number}: ` : "At the start: ");
}
