const SCALES: readonly (readonly [number, string])[] = [
  [1e6, " million"],
  [1, ""],
];
const SIGNS: Readonly<Record<string, string>> = { USD: "$", EUR: "€", GBP: "£", JPY: "¥" };

/** The unit of money whose currency, and so perhaps whose scale, was not read. It serves only in ratios. */
export const SOME_MONEY = "money";

/** A dollar sign alone does not say which dollar, and so is left to the form. */
export function currencyIn(heading: string): string | undefined {
  const signed = Object.entries(SIGNS).find(([, sign]) => /[£€]/.test(sign) && heading.includes(sign));
  return signed?.[0] ?? (heading.includes("US$") ? "USD" : undefined);
}

/** A figure as people write it: "$6,331 million", "4.31%", "−$4.41 per share". */
export function shown(value: number, unit: string): string {
  const digits = (size: number, most: number, least: number = 0): string =>
    size.toLocaleString("en-US", { maximumFractionDigits: most, minimumFractionDigits: least });
  const [sign, size] = [value < 0 ? "−" : "", Math.abs(value)];
  if (unit === "percent") return `${sign}${digits(size, 2)}%`;
  if (unit === "ratio" || unit === "" || unit.startsWith(SOME_MONEY)) return sign + digits(size, 3);
  if (unit === "days" || unit === "percentage points") return `${sign}${digits(size, 2)} ${unit}`;
  const [measure = "", per] = unit.split("/");
  const [scale = 1, word] = SCALES.find(([least]) => size >= least) ?? [];
  const number = `${digits(size / scale, 3, per ? 2 : 0)}${word ?? ""}`;
  return `${sign}${SIGNS[measure] ? SIGNS[measure] + number : `${number} ${measure}`}${per ? ` per ${per}` : ""}`;
}
