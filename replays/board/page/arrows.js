// The arrows that show who acted on whom.

/** @typedef {{x: number, y: number, width: number, height: number}} Box its centre and its size */

/**
 * edgeToward returns where a line from the centre of a box to a point leaves the box.
 * @param {Box} box
 * @param {{x: number, y: number}} point
 */
function edgeToward(box, point) {
  const dx = point.x - box.x;
  const dy = point.y - box.y;
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {string} className
 */
function drawArrow(from, to, className) {
  const start = edgeToward(from, to);
  const tip = edgeToward(to, from);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: className },
    svg("path", { d: `M${start.x} ${start.y}L${tip.x} ${tip.y}`, pathLength: 1 }),
    svg("polygon", {
      points: "4,0 -10,-8 -10,8",
      transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
    }),
  );
}

/**
 * crosses reports whether the way from one box to another goes through a third.
 * @param {Box} from
 * @param {Box} to
 * @param {Box} obstacle
 */
function crosses(from, to, obstacle) {
  const STEPS = 40;
  const start = edgeToward(from, to);
  const tip = edgeToward(to, from);
  return Array.from({ length: STEPS }, (_, step) => step / STEPS).some((share) => {
    const x = start.x + (tip.x - start.x) * share;
    const y = start.y + (tip.y - start.y) * share;
    return Math.abs(x - obstacle.x) < obstacle.width / 2 && Math.abs(y - obstacle.y) < obstacle.height / 2;
  });
}

/**
 * drawArrows rings those who take part, and joins them where nobody is in the way. The fighters must be laid out.
 * @param {HTMLElement} scene
 * @param {Act[]} acts
 * @param {DrawnPiece[]} cast
 */
function drawArrows(scene, acts, cast) {
  const origin = scene.getBoundingClientRect();
  const elementOf = (seat) => scene.querySelector(`[data-seat="${seat}"]`);
  const boxOf = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, width, height };
  };
  const fightersAndLabels = [...scene.querySelectorAll("[data-seat], .crowd b")];
  const obstacles = fightersAndLabels.map((element) => ({ element, box: boxOf(element) }));
  const arrows = svg("svg", { class: "arrows", "aria-hidden": true });
  for (const act of acts) {
    const actor = elementOf(act.actor);
    actor.classList.add("acting");
    for (const target of (act.targets ?? []).map(elementOf).filter((element) => element !== actor)) {
      target.classList.add("targeted");
      const from = boxOf(actor);
      const to = boxOf(target);
      const others = obstacles.filter((other) => other.element !== actor && other.element !== target);
      if (!others.some(({ box }) => crosses(from, to, box))) {
        arrows.append(drawArrow(from, to, cast[act.actor].colour));
      }
    }
  }
  scene.append(arrows);
}
