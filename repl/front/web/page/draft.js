// A draft is a move in the making: a form, with what has been picked for each slot. Nothing here touches the page.

/** @typedef {{text: string, share?: number}} SlotPick a choice or a number, with its share of the slot's total */

/**
 * @typedef {object} Draft
 * @property {Form} form
 * @property {SlotPick[][]} picks for each slot
 * @property {?string} example one of the form's examples, which is played in place of the picks
 */

/**
 * @param {Slot} slot
 * @returns {Choice[]}
 */
function choicesOf(slot) {
  if (!slot.list) return slot.choices ?? [];
  const isLeftOut = (choice) =>
    (slot.not_team && choice.team === slot.not_team) || (slot.not_name && choice.name === slot.not_name);
  return now.lists[slot.list].filter((choice) => !isLeftOut(choice));
}

/**
 * @param {Slot} slot
 * @param {SlotPick} pick
 * @returns {Choice|undefined} none for a number, or for a choice that has gone
 */
const choiceFor = (slot, pick) => choicesOf(slot).find((choice) => choice.text === pick.text);

/** @param {SlotPick[]} picks */
const sumOfShares = (picks) => picks.reduce((sum, pick) => sum + pick.share, 0);

/** @param {Form} form */
const slotsOf = (form) => form.slots ?? [];

/**
 * newDraft fills each slot with the least that it takes. Numbers are left to the player, and so is one target of many.
 * @param {Form} form
 * @returns {Draft}
 */
function newDraft(form) {
  const picks = slotsOf(form).map((slot) => {
    const first = firstChoices(slot).map(({ text }) => ({ text }));
    return shareOut(slot, first);
  });
  return { form, picks, example: examplesOf(form)[0]?.line ?? null };
}

/**
 * firstChoices returns those that are picked before the player has touched a slot.
 * @param {Slot} slot
 */
function firstChoices(slot) {
  const choices = choicesOf(slot);
  const required = choices.filter((choice) => choice.required);
  if (required.length > 0) return required;
  const hasSeveralTargets = slot.kind === "target" && choices.length > 1;
  return hasSeveralTargets ? [] : choices.slice(0, slot.min);
}

/**
 * examplesOf returns the good ways to fill a form in, the best first.
 * @param {Form} form
 */
const examplesOf = (form) =>
  slotsOf(form).some((slot) => slot.kind === "number") ? [] : (form.examples ?? []);

/**
 * shareOut gives each pick of a slot with a total what it needs, while that lasts, and the rest to the last.
 * @param {Slot} slot
 * @param {SlotPick[]} picks
 */
function shareOut(slot, picks) {
  if (!slot.total) return picks;
  let left = slot.total;
  return picks.map((pick, place) => {
    const later = picks.length - 1 - place;
    const needs = choiceFor(slot, pick).needs ?? 1;
    const share = later === 0 ? left : Math.min(needs, left - later);
    left -= share;
    return { ...pick, share };
  });
}

/**
 * toggle picks a choice or puts it back. In a full slot it takes the place of the last pick.
 * @param {Draft} draft
 * @param {number} place of the slot
 * @param {Choice} choice
 */
function toggle(draft, place, choice) {
  const slot = draft.form.slots[place];
  const picks = draft.picks[place];
  const others = picks.filter((pick) => pick.text !== choice.text);
  draft.example = null;
  if (others.length < picks.length) {
    const mustStay = choice.required || (slot.min === 1 && slot.max === 1);
    if (!mustStay) draft.picks[place] = shareOut(slot, others);
    return;
  }
  const isRequired = (pick) => choicesOf(slot).some((other) => other.required && other.text === pick.text);
  const kept = picks.slice(0, slot.max - 1);
  if (picks.slice(slot.max - 1).some(isRequired)) return;
  draft.picks[place] = shareOut(slot, [...kept, { text: choice.text }]);
}

/**
 * refit carries a draft over to its form as that is now, without the picks that have gone.
 * It stays the same object, since the controls on the screen refer to it.
 * @param {Draft} draft
 * @param {Form} form
 * @returns {Draft}
 */
function refit(draft, form) {
  if (slotsOf(form).length !== draft.picks.length) return newDraft(form);
  slotsOf(form).forEach((slot, place) => {
    const isStillOffered = (pick) => slot.kind === "number" || choiceFor(slot, pick);
    // The controls refer to the list of picks too, so it is replaced only if it changes.
    if (!draft.picks[place].every(isStillOffered)) {
      draft.picks[place] = draft.picks[place].filter(isStillOffered);
    }
  });
  draft.form = form;
  return draft;
}

/**
 * lacking says what a draft still needs, or returns "".
 * @param {Draft} draft
 */
function lacking({ form, picks, example }) {
  if (example) return "";
  for (const [place, slot] of slotsOf(form).entries()) {
    const isOutside = (pick) => !/^\d+$/.test(pick.text) || pick.text < slot.from || pick.text > slot.to;
    const verb = slot.kind === "number" ? "Enter" : "Pick";
    if (picks[place].length < slot.min) return `${verb} the ${slot.label}`;
    if (slot.kind === "number" && picks[place].some(isOutside)) return `Enter ${slot.from} to ${slot.to}`;
    const left = slot.total - sumOfShares(picks[place]);
    if (left > 0) return `${left} left to share`;
  }
  return "";
}

/**
 * spell returns a draft as a line of notation.
 * @param {Draft} draft
 */
function spell({ form, picks, example }) {
  const words = picks.flat().flatMap((pick) => [pick.text, pick.share]);
  return example ?? [form.verb, ...words].filter(Boolean).join(" ");
}

/**
 * @param {Draft} draft
 * @returns {(Choice & SlotPick)[]}
 */
function pickedChoices({ form, picks }) {
  return slotsOf(form).flatMap((slot, place) =>
    picks[place].map((pick) => ({ ...choiceFor(slot, pick), ...pick })),
  );
}
