/** What an element's attributes say about how it prints. */
export interface Style {
  columns: number;
  rows: number;
  /** In points. */
  indent: number;
  /** These three are absent where the element inherits them. */
  bold: boolean | undefined;
  /** Of the type, in points, or as a multiple of its parent's. */
  size: number | undefined;
  enlarged: number | undefined;
  ruleAbove: boolean;
  ruleBelow: boolean;
  doubleRule: boolean;
  /** A superscript: a footnote mark. */
  raised: boolean;
  hidden: boolean;
}

const POINTS: Readonly<Record<string, number>> = { pt: 1, px: 0.75, em: 10, rem: 10, in: 72, cm: 28, mm: 2.8, "%": 5 };

/** The largest span that HTML allows. */
const MAX_SPAN = 1000;

export function parseStyle(attributes: string): Style {
  const text = attributes.toLowerCase();
  const span = (pattern: RegExp): number => Math.min(Number(pattern.exec(text)?.[1]) || 1, MAX_SPAN);
  const [above, below] = [/border-top(?:-style)?: ?([^;"]*)/, /border-bottom(?:-style)?: ?([^;"]*)/].map((side) => {
    const border = side.exec(text)?.[1] ?? "";
    return /solid|double/.test(border) && !/#fff\b|#ffffff|white|transparent|(?<![\d.#])0p[tx]/.test(border)
      ? border
      : "";
  });
  return {
    columns: span(/colspan\s*=\s*["']?(\d+)/),
    rows: span(/rowspan\s*=\s*["']?(\d+)/),
    indent: indentOf(text),
    ...fontOf(text),
    ruleAbove: !!above && !above.includes("double"),
    ruleBelow: !!below,
    doubleRule: !!below?.includes("double"),
    raised:
      /vertical-align: ?super/.test(text) || (/position: ?relative/.test(text) && /(?<!-)top: ?-[1-9]/.test(text)),
    hidden: /display: ?none/.test(text),
  };
}

/** The sizes of `<font size>`, in points. */
const FONT_SIZES = [7.5, 10, 12, 13.5, 18, 24, 36];

function fontOf(style: string): Pick<Style, "bold" | "size" | "enlarged"> {
  const weight = /font-weight: ?(\w+)|font: ?(?:italic )?(bold)/.exec(style);
  const [, number, unit = ""] = /font(?:-size)?: ?(?:[a-z]+ |\d00 ){0,3}(\d*\.?\d+)(pt|px|em|%)/.exec(style) ?? [];
  const relative = unit === "em" ? 1 : unit === "%" ? 0.01 : undefined;
  return {
    bold: weight ? /bold|[6-9]00/.test(weight[1] ?? "bold") : undefined,
    size:
      number && !relative
        ? Number(number) * Number(POINTS[unit])
        : FONT_SIZES[Number(/\ssize ?= ?["']?([1-7])\b(?!.*noshade)/.exec(style)?.[1]) - 1],
    enlarged: relative && Number(number) * relative,
  };
}

function indentOf(style: string): number {
  let indent = 0;
  for (const [, property, value = ""] of style.matchAll(
    /(padding-left|margin-left|text-indent|padding|margin): ?([^;"']*)/g,
  )) {
    const sides = value.trim().split(/\s+/);
    const left = property === "padding" || property === "margin" ? (sides[3] ?? sides[1] ?? sides[0]) : sides[0];
    const [, size = "0", unit = "px"] = /^(-?\d*\.?\d+)([a-z%]+)?/.exec(left ?? "") ?? [];
    indent += Number(size) * (Object.hasOwn(POINTS, unit) ? Number(POINTS[unit]) : 0);
  }
  return indent;
}
