import { agreementOf, agrees, isRatio, resultOf, wholeOf } from "../derived/formula.js";
import type { Assertion } from "./assertions.js";
import { bitsIn, closest, type Reckoning } from "./compare.js";
import type { Entry, Quantity } from "./lines.js";
import type { LineMatch } from "./match.js";
import type { Said } from "./said.js";

/** An assertion's changes beside its own levels: "rose $5.5 million, or 9.4%, to $64.2 million from $58.7 million". */
export function ownMatch(assertion: Assertion): LineMatch | undefined {
  const { said, subject } = assertion;
  const withRole = (role: Said["role"], compared = false): Said[] =>
    said.filter((each) => each.role === role && each.compared === compared);
  const [[now, ...later], [then, ...earlier]] = [withRole("level"), withRole("level", true)];
  const [changes, rates] = [withRole("change"), withRole("rate")];
  if (
    !now ||
    said.some(({ loose }) => loose) ||
    later.length + earlier.length > 0 ||
    changes.length > 1 ||
    rates.length > 1
  )
    return undefined;
  const { figure } = now.quoted;
  const entries: Entry[] = [now, then ?? []].flat().map(({ quoted }) => ({ of: quoted.figure, when: {} }));
  const line: Quantity = {
    table: figure.table,
    index: figure.ref.statement,
    own: subject,
    section: [],
    setting: [],
    bare: false,
    entries,
  };
  const comparisons = then
    ? [...changes, ...rates].flatMap((each) => closest({ ...each, since: [] }, line, entries.slice(0, 1)) ?? [])
    : impliedRate(entries[0] as Entry, changes[0], rates[0]);
  for (const each of comparisons) each.said = said.find(({ at }) => at === each.said.at) as Said;
  const worth = bitsIn(comparisons);
  return { assertion, line, named: 1, explained: 1, otherBasis: false, distance: 0, likeness: 0, comparisons, worth };
}

/** With no earlier level, the rate is the change over what the level was before it. */
function impliedRate(entry: Entry, change: Said | undefined, rate: Said | undefined): Reckoning[] {
  const level = entry.of;
  if (!change?.direction || !rate || isRatio(level) || change.quoted.figure.measure !== level.measure) return [];
  const [of, { figure }] = [change.quoted.figure, rate.quoted];
  const before = level.amount - change.direction * of.amount;
  if (before <= of.slack + level.slack) return [];
  const formula = { of, over: level, times: (wholeOf(figure) * level.amount) / before };
  // The rounding of the change moves the divisor too.
  const spread = (resultOf(formula) * (of.slack + level.slack)) / (before - of.slack - level.slack);
  const agreeing = agrees({ ...figure, slack: figure.slack + spread }, formula);
  return [
    { said: rate, formula, entry, agrees: agreeing, bits: agreeing ? agreementOf(figure, formula) : 0, implied: true },
  ];
}
