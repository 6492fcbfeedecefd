// Steps through a page with its own button, and returns what a reader could not see or use.
(() => {
  const faults = new Set();
  const find = (selector) => document.querySelector(selector);
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const places = () => ["#chart", "nav"].map((selector) => find(selector).getBoundingClientRect().top).join();
  const placesAtStart = places();
  let steps = 0;
  while (steps < frames.length) {
    const fault = (what) => faults.add(`${location.hash}: ${what}`);
    for (const selector of ["#board", "#story", "nav"]) {
      const element = find(selector);
      const box = element.getBoundingClientRect();
      if (!isInside(box, screen) || box.height < 40) fault(selector + " is not on the screen");
      if (element.scrollHeight > element.clientHeight + 1) fault(selector + " is cut short");
      if (!element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2))) fault(selector + " is covered");
    }
    for (const fighter of document.querySelectorAll("[data-seat]")) {
      if (!isInside(fighter.getBoundingClientRect(), find("#board").getBoundingClientRect())) fault("a fighter is off the board");
    }
    for (const label of document.querySelectorAll(".life span, .badge")) {
      if (label.scrollWidth > label.clientWidth) fault(`"${label.textContent}" is cut short`);
    }
    if (!find("[data-seat]") || !find("#story").innerText.trim()) fault("there is nothing to see");
    if (places() !== placesAtStart) fault("the chart or the controls moved");
    if (document.documentElement.scrollWidth > innerWidth) fault("the page is too wide");
    if (find("#next").getAttribute("aria-disabled") === "true") break;
    find("#next").click();
    steps++;
  }
  if (steps === frames.length) faults.add("the steps do not end");
  if (steps < 5) faults.add("the page has hardly any steps");
  if ([...document.querySelectorAll(".move")].some((row) => row.offsetHeight < 44)) faults.add("a row is too small for a finger");
  if (performance.getEntriesByType("resource").length > 0) faults.add("the page fetched something");
  return [...faults].slice(0, 8);
})();
