/** An element's CSS properties, in lower case. Its HTML attributes are among them, under their own names. */
export type CssProperties = Map<string, string>;

/** How an element prints. Lengths are in points, and what is absent is inherited or not set. */
export interface Style {
  columns: number;
  rows: number;
  indent: number;
  bold: boolean | undefined;
  /** Of the type: by itself, or as a multiple of its parent's. */
  size: number | undefined;
  enlarged: number | undefined;
  align: "left" | "center" | "right" | undefined;
  /** A line ends where it does in the source. */
  keepsLines: boolean | undefined;
  wordSpacing: number | undefined;
  letterSpacing: number | undefined;
  /** Between its top and its text. */
  padding: number;
  ruleAbove: boolean;
  ruleBelow: boolean;
  doubleRule: boolean;
  /** A superscript: a footnote mark. */
  raised: boolean;
  hidden: boolean;
  /** It stands beside its neighbours as a table's cell does. */
  isCell: boolean;
  /** Positions inside it count from its corner. */
  relative: boolean;
  /** Where it is put, if it is taken out of the flow of text. */
  position: { left?: number; right?: number; top?: number; bottom?: number } | undefined;
  width: number | undefined;
  height: number | undefined;
  /** By how much its content is magnified. */
  zoom: number;
  /** Its text runs up (-1) or down (1) the page. */
  turn: number;
}

/** A width in percent is taken of this one, that of the text on a sheet of paper. */
export const PAGE_WIDTH = 480;

const POINTS: Readonly<Record<string, number>> = {
  pt: 1,
  px: 0.75,
  em: 10,
  rem: 12,
  in: 72,
  cm: 28.35,
  mm: 2.835,
  "%": PAGE_WIDTH / 100,
};
/** The sizes of `<font size>`. */
const FONT_SIZES = [7.5, 10, 12, 13.5, 18, 24, 36];
/** The largest span that HTML allows. */
const MAX_SPAN = 1000;

export function declare(css: string, into: CssProperties): void {
  for (const declaration of css.toLowerCase().split(";")) {
    const colon = declaration.indexOf(":");
    if (colon > 0) into.set(declaration.slice(0, colon).trim(), declaration.slice(colon + 1).trim());
  }
}

export function styleFrom(css: CssProperties): Style {
  const span = (name: string): number => Math.min(Math.max(Number.parseInt(css.get(name) ?? "", 10) || 1, 1), MAX_SPAN);
  const [above, below] = [borderOf(css, "border-top"), borderOf(css, "border-bottom")];
  const position = css.get("position");
  const top = lengthOf(css.get("top"));
  const { bold, size, enlarged } = fontOf(css);
  const { zoom, turn } = transformOf(css.get("transform"));
  return {
    columns: span("colspan"),
    rows: span("rowspan"),
    indent: leftOf(css, "padding") + leftOf(css, "margin") + (lengthOf(css.get("text-indent")) ?? 0),
    bold,
    size,
    enlarged,
    align: /left|center|right/.exec(css.get("text-align") ?? css.get("align") ?? "")?.[0] as Style["align"],
    keepsLines: css.get("white-space")?.startsWith("pre"),
    wordSpacing: lengthOf(css.get("word-spacing")),
    letterSpacing: lengthOf(css.get("letter-spacing")),
    padding: lengthOf(css.get("padding-top") ?? css.get("padding")) ?? 0,
    ruleAbove: above !== "" && !above.includes("double"),
    ruleBelow: below !== "",
    doubleRule: below.includes("double"),
    raised: css.get("vertical-align") === "super" || (position === "relative" && (top ?? 0) <= -0.75),
    hidden: css.get("display")?.startsWith("none") ?? false,
    isCell:
      /cell|header/.test(`${css.get("role")} ${css.get("display")}`) ||
      (css.has("width") && (css.has("float") || css.get("display") === "inline-block")),
    relative: position === "relative",
    position: position === undefined || position.startsWith("absolute") ? positionOf(css, position) : undefined,
    width: lengthOf(css.get("width")),
    height: css.get("height")?.endsWith("%") ? undefined : lengthOf(css.get("height")),
    zoom,
    turn,
  };
}

function transformOf(transform: string | undefined): Pick<Style, "zoom" | "turn"> {
  if (transform === undefined) return { zoom: 1, turn: 0 };
  const [, kind, along = "1", down = "0"] = /(matrix|scale)\( ?(-?[\d.]+)(?:, ?(-?[\d.]+))?/.exec(transform) ?? [];
  if (kind === "matrix" && Number(along) === 0)
    return { zoom: Math.abs(Number(down)) || 1, turn: Math.sign(Number(down)) };
  const turn = /rotate\((?:-90|270)deg/.test(transform) ? -1 : Number(/rotate\((?:90|-270)deg/.test(transform));
  return { zoom: Math.abs(Number(along)) || 1, turn };
}

function lengthOf(value: string | undefined): number | undefined {
  if (!value) return undefined;
  const [, size, unit = "px"] = /^(-?\d*\.?\d+)([a-z%]+)?/.exec(value) ?? [];
  return size !== undefined && Object.hasOwn(POINTS, unit) ? Number(size) * Number(POINTS[unit]) : undefined;
}

function leftOf(css: CssProperties, property: "padding" | "margin"): number {
  const sides = css.get(property)?.split(/\s+/);
  return lengthOf(css.get(`${property}-left`) ?? sides?.[3] ?? sides?.[1] ?? sides?.[0]) ?? 0;
}

/** The border's declaration, or nothing if it does not show. */
function borderOf(css: CssProperties, side: string): string {
  const border = css.get(side) ?? css.get(`${side}-style`) ?? "";
  const shows = /solid|double/.test(border) && !/#fff\b|#ffffff|white|transparent|(?<![\d.#])0p[tx]/.test(border);
  return shows ? border : "";
}

/** A rule that reaches the element by its tag may be what makes it absolute, so its coordinates are enough. */
function positionOf(css: CssProperties, stated: string | undefined): Style["position"] {
  if (stated === undefined && !css.has("left") && !css.has("right") && !css.has("inset")) return undefined;
  const inset = css.get("inset")?.split(/\s+/);
  const sides = ["top", "right", "bottom", "left"].map((side, index) => lengthOf(css.get(side) ?? inset?.[index]));
  const [, across, down] = (stated && /translate\(([^%,]+), ?([^%)]+)\)/.exec(css.get("transform") ?? "")) || [];
  const [, right, bottom] = sides;
  const top = down ? (sides[0] ?? 0) + (lengthOf(down) ?? 0) : sides[0];
  const left = across ? (sides[3] ?? 0) + (lengthOf(across) ?? 0) : sides[3];
  const placed = (left ?? right) !== undefined && (stated !== undefined || (top ?? bottom) !== undefined);
  return placed ? { left, right, top, bottom } : undefined;
}

function fontOf(css: CssProperties): Pick<Style, "bold" | "size" | "enlarged"> {
  const font = css.get("font");
  const weight = css.get("font-weight") ?? font?.replace(/[\d.]+(?:p[tx]|r?em|%).*/, "");
  const [length = "", number, unit] = /(\d*\.?\d+)(pt|px|r?em|%)/.exec(css.get("font-size") ?? font ?? "") ?? [];
  const share = unit === "em" ? 1 : unit === "%" ? 0.01 : undefined;
  return {
    bold: weight === undefined ? undefined : /bold|[6-9]00/.test(weight),
    size: share ? undefined : (lengthOf(length) ?? FONT_SIZES[Number(/^[1-7]$/.exec(css.get("size") ?? "")) - 1]),
    enlarged: share && Number(number) * share,
  };
}
