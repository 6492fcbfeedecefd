// The controls with which the slots of a form are filled in.

/**
 * chip is a button that is pressed or not. Its key lets the focus come back to it when the dock is drawn again.
 * @param {string} key
 * @param {boolean} isPressed
 * @param {() => void} change
 * @param {...Child} children
 */
function chip(key, isPressed, change, ...children) {
  const onPress = () => {
    change();
    drawDock();
  };
  const element = button("", onPress, ...children);
  element.dataset.key = key;
  element.setAttribute("aria-pressed", isPressed);
  return element;
}

/** @param {Choice} choice */
const wordsFor = (choice) => (choice.name ? aliasOf(choice.name) : choice.text);

/**
 * distinctChoices keeps one of each kind, such as one of five unhurt goons. The board can still pick any of them.
 * @param {Slot} slot
 * @param {SlotPick[]} picks
 */
function distinctChoices(slot, picks) {
  const isPicked = (choice) => picks.some((pick) => pick.text === choice.text);
  const kindOf = (choice) => choice.like ?? choice.name ?? choice.text;
  const choices = choicesOf(slot);
  const covered = new Set(slot.max === 1 ? choices.filter(isPicked).map(kindOf) : []);
  return choices.filter((choice) => {
    if (isPicked(choice)) return true;
    const isFirst = !covered.has(kindOf(choice));
    covered.add(kindOf(choice));
    return isFirst;
  });
}

/**
 * @param {Draft} draft
 * @param {number} place
 */
function drawChoices(draft, place) {
  const slot = draft.form.slots[place];
  const picks = draft.example ? [] : draft.picks[place];
  const drawChoice = (choice) => {
    const key = `${place} ${choicesOf(slot).indexOf(choice)}`;
    const isPicked = picks.some((pick) => pick.text === choice.text);
    const note = [choice.needs && "needs " + choice.needs, choice.note].filter(Boolean).join(", ");
    const label = wordsFor(choice) + (choice.warning ? " ⚠" : "");
    return chip(key, isPicked, () => toggle(draft, place, choice), label, note && html("small", "", note));
  };
  return html("div", "chips", ...distinctChoices(slot, picks).map(drawChoice));
}

/**
 * drawShares lets each pick take more or less of a total. What one gains comes from what is left, or from the largest.
 * @param {Slot} slot
 * @param {SlotPick[]} picks
 */
function drawShares(slot, picks) {
  const raise = (pick) => {
    const donor = picks
      .filter((other) => other !== pick && other.share > 1)
      .sort((a, b) => b.share - a.share)[0];
    const isAllShared = sumOfShares(picks) === slot.total;
    if (isAllShared && !donor) return;
    if (isAllShared) donor.share--;
    pick.share++;
  };
  return picks.map((pick) => {
    const name = wordsFor(choiceFor(slot, pick));
    const step = (sign, label, change) => {
      const element = chip(sign + pick.text, false, change, sign);
      element.removeAttribute("aria-pressed");
      element.setAttribute("aria-label", `${label} to ${name}`);
      return element;
    };
    return html(
      "div",
      "slot",
      html("small", "", name),
      step("−", "Less", () => (pick.share = Math.max(1, pick.share - 1))),
      html("b", "", String(pick.share)),
      step("+", "More", () => raise(pick)),
    );
  });
}

/**
 * drawKeypad takes small numbers, such as the faces of dice.
 * @param {Draft} draft
 * @param {number} place
 */
function drawKeypad(draft, place) {
  const slot = draft.form.slots[place];
  const picks = draft.picks[place];
  const drawKey = (text) => {
    const isPressed = slot.max === 1 && picks[0]?.text === text;
    const press = () => (draft.picks[place] = [...picks.slice(0, slot.max - 1), { text }]);
    return chip("key " + text, isPressed, press, text);
  };
  const numbers = Array.from({ length: slot.to - slot.from + 1 }, (_, offset) => String(slot.from + offset));
  const erase = chip("erase", false, () => picks.pop(), "⌫");
  erase.setAttribute("aria-label", "Erase the last");
  return html("div", "chips keypad", ...numbers.map(drawKey), slot.max > 1 && erase);
}

/**
 * drawNumberField takes numbers that would need too many keys.
 * @param {Draft} draft
 * @param {number} place
 */
function drawNumberField(draft, place) {
  const slot = draft.form.slots[place];
  const field = input(slot.label, {
    inputMode: slot.max === 1 ? "numeric" : "text",
    value: draft.picks[place].map((pick) => pick.text).join(" "),
  });
  field.dataset.key = "number " + place;
  field.oninput = () => {
    const typed = field.value.split(/[\s,]+/).filter(Boolean);
    draft.example = null;
    draft.picks[place] = typed.slice(0, slot.max).map((text) => ({ text }));
    drawGo(); // To draw the whole dock would replace the field while it is typed in.
  };
  return field;
}

/**
 * drawControl draws the kind of control that suits a slot.
 * @param {Draft} draft
 * @param {number} place
 */
function drawControl(draft, place) {
  const MOST_KEYS = 20;
  const slot = draft.form.slots[place];
  if (slot.kind !== "number") return drawChoices(draft, place);
  return slot.to - slot.from >= MOST_KEYS ? drawNumberField(draft, place) : drawKeypad(draft, place);
}

/**
 * drawSlot returns the rows of a slot, and none if it has nothing to choose. A target is shown even then.
 * @param {Draft} draft
 * @param {number} place
 */
function drawSlot(draft, place) {
  const slot = draft.form.slots[place];
  const picks = draft.picks[place];
  const hasNoChoice = slot.kind !== "number" && choicesOf(slot).length === slot.min;
  if (hasNoChoice && slot.kind !== "target") return [];
  const row = html("div", "slot", html("small", "", capitalised(slot.label)), drawControl(draft, place));
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", slot.label);
  const isShared = slot.total && picks.length > 1 && !draft.example;
  return isShared ? [row, ...drawShares(slot, picks)] : [row];
}

/**
 * drawExamples offers the good ways to fill the whole form in, or returns null if it has none.
 * @param {Draft} draft
 */
function drawExamples(draft) {
  const examples = examplesOf(draft.form);
  if (examples.length === 0) return null;
  const drawExample = ({ line, note }) => {
    const pick = () => (draft.example = line);
    const label = exampleInWords(draft.form, line);
    return chip("example " + line, draft.example === line, pick, label, html("small", "", note));
  };
  return html("div", "slot", html("small", "", "Good"), html("div", "chips", ...examples.map(drawExample)));
}

/** @param {Draft} draft */
function drawSlots(draft) {
  const rows = slotsOf(draft.form).flatMap((_, place) => drawSlot(draft, place));
  return html("div", "slots", drawExamples(draft), ...rows);
}

/**
 * exampleInWords returns a line without its verb and its punctuation.
 * @param {Form} form
 * @param {string} line
 */
const exampleInWords = (form, line) =>
  line
    .slice(form.verb.length)
    .replace(/[@"()]/g, "")
    .trim() || "all";

/**
 * meaningOf returns what a form does, with its abilities.
 * @param {Form} form
 */
function meaningOf(form) {
  // The notes of cards name other cards by their codes, such as HS, which a player need not know.
  const cards = now.view.need === "secret" ? currentEntry().forms : [];
  const spellOut = (word) => cards.find((card) => card.verb === word)?.label || word;
  const note = form.note?.replace(form.label + ": ", "").replace(/\w+/g, spellOut);
  const abilities = (form.abilities ?? []).map(
    (ability) => `${capitalised(ability.name)}: ${ability.meaning}`,
  );
  return [note && sentence(note), ...abilities].filter(Boolean).join(" ");
}

/**
 * goInWords returns the content of the button that makes the move.
 * @param {Draft} draft
 * @returns {Child[]}
 */
function goInWords(draft) {
  const { form, example } = draft;
  if (example) return [`${capitalised(form.label)} ${exampleInWords(form, example)}`];
  const picked = pickedChoices(draft);
  const words = picked.map((choice) => wordsFor(choice) + (choice.share ? " " + choice.share : ""));
  const warning = picked.map((choice) => choice.warning).findLast(Boolean) ?? form.warning;
  const lead = now.view.need === "secret" ? "Play " + form.label : capitalised(form.label);
  const label = [lead, words.join(", ")].filter(Boolean).join(": ");
  return [label, warning && html("small", "", "⚠ " + warning)];
}
