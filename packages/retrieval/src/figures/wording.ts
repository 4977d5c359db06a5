const SCALES: readonly (readonly [number, string])[] = [
  [1e6, " million"],
  [1, ""],
];
const SIGNS: Readonly<Record<string, string>> = { USD: "$", EUR: "€", GBP: "£", JPY: "¥" };

/** A figure as people write it: "$6,331 million", "4.31%", "−$4.41 per share". */
export function shown(value: number, unit: string): string {
  const digits = (size: number, most: number, least: number = 0): string =>
    size.toLocaleString("en-US", { maximumFractionDigits: most, minimumFractionDigits: least });
  const [sign, size] = [value < 0 ? "−" : "", Math.abs(value)];
  if (unit === "percent") return `${sign}${digits(size, 2)}%`;
  if (unit === "ratio" || unit === "" || unit === "/share") return sign + digits(size, 3);
  if (unit === "days" || unit === "percentage points") return `${sign}${digits(size, 2)} ${unit}`;
  const [measure = "", per] = unit.split("/");
  const [scale = 1, word] = SCALES.find(([least]) => size >= least) ?? [];
  const number = `${digits(size / scale, 3, per ? 2 : 0)}${word ?? ""}`;
  return `${sign}${SIGNS[measure] ? SIGNS[measure] + number : `${number} ${measure}`}${per ? ` per ${per}` : ""}`;
}
