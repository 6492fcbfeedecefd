// The controls with which a form is filled in.

/**
 * chip is a button that is pressed or not. Its key lets the focus come back to it when the dock is drawn again.
 * @param {string} key
 * @param {boolean} isPressed
 * @param {() => void} change
 * @param {...(string|Node|false|undefined)} children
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
 * offered leaves out the choices that are just like one on offer. The board can still pick any of them.
 * @param {Slot} slot
 * @param {Pick[]} picks
 */
function offered(slot, picks) {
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
  return html(
    "div",
    "chips",
    ...offered(slot, picks).map((choice) => {
      const key = `${place} ${choicesOf(slot).indexOf(choice)}`;
      const isPicked = picks.some((pick) => pick.text === choice.text);
      const note = [choice.needs && "needs " + choice.needs, choice.note].filter(Boolean).join(", ");
      const label = wordsFor(choice) + (choice.warning ? " ⚠" : "");
      return chip(key, isPicked, () => toggle(draft, place, choice), label, note && html("small", "", note));
    }),
  );
}

/**
 * drawShares lets each pick take more or less of a total. What one gains comes from what is left, or from the largest.
 * @param {Slot} slot
 * @param {Pick[]} picks
 */
function drawShares(slot, picks) {
  const raise = (pick) => {
    const donor = picks
      .filter((other) => other !== pick && other.share > 1)
      .sort((a, b) => b.share - a.share)[0];
    const isAllShared = picks.reduce((sum, other) => sum + other.share, 0) === slot.total;
    if (isAllShared && !donor) return;
    if (isAllShared) donor.share--;
    pick.share++;
  };
  return picks.map((pick) => {
    const name = wordsFor(choicesOf(slot).find((choice) => choice.text === pick.text));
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
 * drawNumbers is a keypad for the faces of dice, and a field for anything larger.
 * @param {Draft} draft
 * @param {number} place
 */
function drawNumbers(draft, place) {
  const MOST_KEYS = 20;
  const slot = draft.form.slots[place];
  const picks = draft.picks[place];
  if (slot.to - slot.from >= MOST_KEYS) {
    const oninput = () => {
      draft.example = null;
      draft.picks[place] = field.value
        .split(/[\s,]+/)
        .filter(Boolean)
        .slice(0, slot.max)
        .map((text) => ({ text }));
      drawGo();
    };
    const field = input(slot.label, {
      inputMode: slot.max === 1 ? "numeric" : "text",
      value: picks.map((pick) => pick.text).join(" "),
      oninput,
    });
    field.dataset.key = "number " + place;
    return field;
  }
  const keys = Array.from({ length: slot.to - slot.from + 1 }, (_, offset) => String(slot.from + offset));
  const press = (text) => (draft.picks[place] = [...picks.slice(0, slot.max - 1), { text }]);
  const erase = chip("erase", false, () => picks.pop(), "⌫");
  erase.setAttribute("aria-label", "Erase the last");
  return html(
    "div",
    "chips keypad",
    ...keys.map((text) =>
      chip("key " + text, slot.max === 1 && picks[0]?.text === text, () => press(text), text),
    ),
    slot.max > 1 && erase,
  );
}

/**
 * drawSlots leaves out those that have nothing to choose.
 * @param {Draft} draft
 */
function drawSlots(draft) {
  const rows = slotsOf(draft.form).flatMap((slot, place) => {
    if (slot.kind !== "number" && choicesOf(slot).length === slot.min && slot.kind !== "target") return [];
    const row = html(
      "div",
      "slot",
      html("small", "", capitalised(slot.label)),
      slot.kind === "number" ? drawNumbers(draft, place) : drawChoices(draft, place),
    );
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", slot.label);
    const isShared = slot.total && draft.picks[place].length > 1 && !draft.example;
    return [row, ...(isShared ? drawShares(slot, draft.picks[place]) : [])];
  });
  const examples = examplesOf(draft.form);
  const drawExample = ({ line, note }) =>
    chip(
      "example " + line,
      draft.example === line,
      () => (draft.example = line),
      exampleInWords(draft.form, line),
      html("small", "", note),
    );
  return html(
    "div",
    "slots",
    examples.length > 0 &&
      html("div", "slot", html("small", "", "Good"), html("div", "chips", ...examples.map(drawExample))),
    ...rows,
  );
}

/**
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
  const labelOf = (word) =>
    (now.view.need === "secret" && currentEntry().forms.find((other) => other.verb === word)?.label) || word;
  const note = form.note?.replace(form.label + ": ", "").replace(/\w+/g, labelOf); // Cards name each other by their codes.
  const abilities = (form.abilities ?? []).map(
    (ability) => `${capitalised(ability.name)}: ${ability.meaning}`,
  );
  return [note && sentence(note), ...abilities].filter(Boolean).join(" ");
}

/**
 * goInWords is what the button that makes the move says.
 * @param {Draft} draft
 */
function goInWords(draft) {
  const { form, example } = draft;
  if (example) return [`${capitalised(form.label)} ${exampleInWords(form, example)}`];
  const picked = pickedChoices(draft);
  const words = picked.map((choice) => wordsFor(choice) + (choice.share ? " " + choice.share : ""));
  const warning = picked.map((choice) => choice.warning).findLast(Boolean) ?? form.warning;
  const lead = now.view.need === "secret" ? "Play " + form.label : capitalised(form.label);
  return [[lead, words.join(", ")].filter(Boolean).join(": "), warning && html("small", "", "⚠ " + warning)];
}
