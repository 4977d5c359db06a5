/** A finite number as the decimal that it prints as: `digits` times ten to the `exponent`. */
function toDecimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = "", power] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(`${whole}${fraction}`), exponent: Number(power) - fraction.length };
}

const POWERS: readonly number[] = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Nearly every figure has no more places than this, and is then worked with as a whole number. */
const USUAL_PLACES = 4;
const USUAL_STEPS = 10 ** USUAL_PLACES;

/** A number in steps of that last place, or `NaN`. Up to 15 digits, only one decimal gives each number. */
function inSteps(value: number): number {
  const steps = Math.round(value * USUAL_STEPS);
  return Math.abs(steps) < 1e15 && steps / USUAL_STEPS === value ? steps : Number.NaN;
}

/** Adds numbers as the decimals that they are written as: 0.1 + 0.2 is 0.3. */
export function exactSum(values: readonly number[]): number {
  let whole = 0;
  let safe = true;
  for (const value of values) {
    whole += value;
    safe &&= Number.isInteger(value) && Number.isSafeInteger(whole);
  }
  if (safe) return whole;
  const steps = values.map(inSteps);
  if (Number.isSafeInteger(steps.reduce((size, each) => size + Math.abs(each), 0)))
    return steps.reduce((sum, each) => sum + each, 0) / USUAL_STEPS;
  const decimals = values.map(toDecimal);
  const exponent = decimals.reduce((least, next) => Math.min(least, next.exponent), 0);
  const digits = decimals.reduce((sum, next) => sum + next.digits * 10n ** BigInt(next.exponent - exponent), 0n);
  return Number(`${digits}e${exponent}`);
}

/** Moves the decimal point to the right by `places`, exactly: 1.1 by 2 is 110, where 1.1 * 100 is not. */
export function shiftPoint(value: number, places: number): number {
  if (places === 0) return value;
  const power = POWERS[Math.abs(places)];
  if (power !== undefined && Number.isSafeInteger(value)) return places > 0 ? value * power : value / power;
  const steps = inSteps(value);
  if (steps && !Number.isInteger(value) && Math.abs(places - USUAL_PLACES) < POWERS.length)
    return shiftPoint(steps, places - USUAL_PLACES);
  const [mantissa, exponent] = value.toExponential().split("e");
  return Number(`${mantissa}e${Number(exponent) + places}`);
}

/** Rounds half away from zero. Negative `decimals` round to tens, hundreds and so on. */
export function roundTo(value: number, decimals: number): number {
  const shifted = shiftPoint(value, decimals);
  return shiftPoint(Math.sign(shifted) * Math.round(Math.abs(shifted)), -decimals) + 0;
}

/** The decimal places that it takes to write a number. */
export function decimalsOf(value: number): number {
  if (Number.isInteger(value)) return 0;
  const text = String(value);
  return text.includes("e") ? -toDecimal(value).exponent : text.length - text.indexOf(".") - 1;
}

/** A figure as accountants print it: `1,234.50`, or `(1,234.50)` below zero. */
export function formatFigure(value: number, decimals: number = decimalsOf(value)): string {
  const places = Math.max(decimals, 0);
  const digits = Math.round(Math.abs(shiftPoint(value, places)));
  const text = (Number.isSafeInteger(digits) ? String(digits) : wholeDigits(digits)).padStart(places + 1, "0");
  const whole = text.slice(0, text.length - places).replace(/\B(?=(\d{3})+$)/g, ",");
  const figure = places > 0 ? `${whole}.${text.slice(-places)}` : whole;
  return value < 0 && digits > 0 ? `(${figure})` : figure;
}

function wholeDigits(value: number): string {
  const { digits, exponent } = toDecimal(value);
  return `${digits}${"0".repeat(Math.max(exponent, 0))}`;
}
