import type { Figure } from "@fvb/rules";
import { exactSum, roundTo } from "@fvb/taxonomy";
import { chance, digest, inRandomOrder } from "./chance.js";
import { type Change, type Draw, type ErrorType, moved } from "./error-type.js";
import { type CleanFiling, keyOf } from "./filing.js";

/** The paper's unrounded values show two places more than the figures around them. */
const UNROUNDED_PLACES = 2;

/** One error, chosen once and written both ways, so that renderings of one seed differ in nothing else. */
export interface Injection {
  type: ErrorType;
  /** In percent. */
  magnitude: number;
  rounded: Change[];
  unrounded: Change[];
}

/** Tells apart injections that would print differently. */
export function signatureOf(injections: readonly Injection[]): string {
  const changes = injections.flatMap(({ rounded }) => rounded);
  return changes
    .map(({ figure, value }) => `${keyOf(figure.ref)}=${value}`)
    .sort()
    .join();
}

/** Algorithm 1 for each type at each of its magnitudes. Where no figure suits, there is no injection. */
export function planInjections(
  filing: CleanFiling,
  types: readonly ErrorType[],
  magnitudes: readonly number[],
  seed: string,
): Injection[] {
  const planned = new Map<string, Injection>();
  const isNew = (injection: Injection): boolean => !planned.has(signatureOf([injection]));
  for (const type of types) {
    const targets = type.targets(filing).filter(({ cell }) => cell.value !== 0);
    const sizes = type.magnitude === undefined ? magnitudes : [type.magnitude === "measured" ? 0 : type.magnitude];
    for (const percent of sizes) {
      for (const injection of candidates(filing, type, targets, percent, digest(seed, type.name, percent))) {
        if (!isNew(injection)) continue;
        planned.set(signatureOf([injection]), injection);
        break;
      }
    }
  }
  return [...planned.values()];
}

/** The targets in random order, each with a random sign and then the other, less those that rounding would undo. */
function* candidates(
  filing: CleanFiling,
  type: ErrorType,
  targets: readonly Figure[],
  percent: number,
  key: string,
): Generator<Injection> {
  const signs: Draw["sign"][] = chance(key, "sign") < 0.5 ? [1, -1] : [-1, 1];
  const pick: Draw["pick"] = (items) => items[Math.floor(chance(key, "pick") * items.length)];
  for (const target of inRandomOrder(targets, key)) {
    const { value, decimals } = target.cell;
    for (const sign of signs) {
      const changesAt = (places: number): Change[] => {
        const delta = roundTo((Math.abs(value) * percent * sign) / 100, places);
        return type.change?.(target, { filing, sign, delta, pick }) ?? [moved(target, delta)];
      };
      const rounded = changesAt(decimals);
      const [first] = rounded;
      if (!first || rounded.some((change) => change.value === change.figure.cell.value)) continue;
      const unrounded = changesAt(Math.max(decimals, 0) + UNROUNDED_PLACES);
      if (unrounded.length !== rounded.length || unrounded.some(({ figure }, at) => figure !== rounded[at]?.figure))
        continue;
      yield { type, magnitude: type.magnitude === "measured" ? sizeOf(first) : percent, rounded, unrounded };
    }
  }
}

export function sizeOf({ figure, value }: Change): number {
  const percent = Math.abs(exactSum([value, -figure.cell.value]) / figure.cell.value) * 100;
  return Number(percent.toPrecision(4));
}

/** Joins each injection with others of the same filing, on other figures, until it has `count`. */
export function combine(injections: readonly Injection[], count: number, seed: string): Injection[][] {
  const groups = injections.map((first, index) => {
    const group = [first];
    const touches = ({ figure }: Change): boolean =>
      group.some(({ rounded }) => rounded.some((change) => change.figure === figure));
    const others = inRandomOrder(injections, `${seed} ${index}`);
    while (group.length < count) {
      const other = others.next();
      if (other.done) break;
      if (!other.value.rounded.some(touches)) group.push(other.value);
    }
    return group;
  });
  const whole = groups.filter((group) => group.length === count);
  return [...new Map(whole.map((group) => [signatureOf(group), group])).values()];
}
