// The table's latest reply, from which the whole page is drawn. docs/hosting.md and docs/bots.md describe its keys.

/**
 * @typedef {{text: string, name?: string, team?: string, like?: string, cost?: number, needs?: number, note?: string,
 *   warning?: string, required?: boolean}} Choice
 * @typedef {{kind: string, label: string, min: number, max: number, from?: number, to?: number, total?: number,
 *   choices?: Choice[], list?: string, not_team?: string, not_name?: string}} Slot
 * @typedef {{verb: string, label: string, slots?: Slot[], cost?: number, note?: string, warning?: string,
 *   closes?: boolean, abilities?: {name: string, meaning: string}[], examples?: {line: string, note?: string}[]}} Form
 * @typedef {{name: string, ask?: string, asking?: string, gm?: boolean, forms: Form[],
 *   refused: {verb: string, reason: string}[], dice?: {count: number, sides: number, for: string, own: boolean}}} Entry
 * @typedef {{name: string, alias: string, team: string, out: boolean, due: boolean, scripted: boolean, crowd?: string,
 *   minor?: boolean, stats: Stat[]}} Fighter
 * @typedef {{name: string, alias: string, team: string, free: boolean, player?: string, away: boolean}} Seat
 * @typedef {{class: string, text: string, speaker?: string}} Passage
 * @typedef {{line: number, told?: Passage[], acts?: Act[], notes?: Passage[]}} Beat one line of the record
 */

/**
 * @typedef {object} Reply
 * @property {string} text what the prompt would have printed
 * @property {{title: string, need: string, winner?: string, fighters: Fighter[], field: Stat[], things?: object[],
 *   blow?: object, match: ?object}} view
 * @property {Entry[]} waiting
 * @property {Entry[]} between
 * @property {Object<string, Choice[]>} lists the choices that slots share
 * @property {Beat[]} story the last lines
 * @property {{text: string, note: string}[]} order_forms
 * @property {{seats: Seat[], locked: boolean, notices: {number: number, text: string}[], proposal: ?object}} table
 * @property {{name?: string, seats: string[], orders: Object<string, string[]>, may_join: boolean, agreed: boolean,
 *   served: boolean, owns?: {join: string, watch: string}}} you
 */

/** @type {?Reply} null until the first has come */
let now = null;

/** @param {string} name */
const fighterNamed = (name) => now.view.fighters.find((fighter) => fighter.name === name);

/**
 * aliasOf returns what people call a fighter. The name of a team or a thing stays as it is.
 * @param {string} name
 */
const aliasOf = (name) => fighterNamed(name)?.alias ?? name;

/** @param {string} name */
const isMine = (name) => now.you.seats.includes(name);

// isWatching reports whether this device came by the link to watch, as a television does.
const isWatching = () => now.you.seats.length === 0 && !now.you.may_join;

/**
 * newsSince returns the beats of the story that have grown, each with only what is new in it.
 * @param {?Reply} before
 * @returns {Beat[]}
 */
function newsSince(before) {
  if (!before) return now.story.slice(-1);
  const last = before.story.at(-1);
  const unseen = (beat, key) => (beat[key] ?? []).slice(beat.line === last.line ? last[key]?.length : 0);
  return now.story
    .filter((beat) => beat.line >= last.line)
    .map((beat) => ({
      line: beat.line,
      acts: unseen(beat, "acts"),
      told: unseen(beat, "told"),
      notes: unseen(beat, "notes"),
    }))
    .filter((beat) => beat.acts.length + beat.told.length + beat.notes.length > 0);
}
