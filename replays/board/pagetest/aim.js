/**
 * Scrolls to a control and gives its centre, or an empty list if there is none. The page may redraw before the
 * click comes, so a click on anything else is swallowed, and `isTapOwed` stays true until one lands.
 * @param {() => Element | undefined} findControl
 * @returns {number[]}
 */
(findControl) => {
  const control = findControl();
  if (!control) return [];
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (findControl()?.contains(event.target)) {
      window.isTapOwed = false;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.isTapOwed = true;
  window.tapGuard = guard;
  addEventListener("click", guard, { capture: true, once: true });
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = control.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
};
