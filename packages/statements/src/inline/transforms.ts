import { remembered } from "@fvb/taxonomy";

/** An unsigned number as it is displayed, with the decimal places that it shows. */
export interface Displayed {
  size: number;
  places: number;
}

type Transform = (text: string) => Displayed | undefined;

function plain(text: string): Displayed | undefined {
  if (!/^(?:\d+(?:\.\d*)?|\.\d+)$/.test(text)) return undefined;
  const point = text.indexOf(".");
  const size = Number(text);
  return Number.isFinite(size) ? { size, places: point < 0 ? 0 : text.length - point - 1 } : undefined;
}

const zero: Transform = () => ({ size: 0, places: 0 });
const dotDecimal: Transform = (text) => plain(text.replace(/[,\s'’`´′ʼ‘＇]/g, ""));
const commaDecimal: Transform = (text) => plain(text.replace(/[.\s'’`´′ʼ‘＇]/g, "").replace(",", "."));

/** "5 dollars 7 cents" is 5.07. */
const unitDecimal: Transform = (text) => {
  const [, whole, cents] = /^(\d[\d.,'’′]*)[^\d.,'’′]+(\d{1,2})\D*$/.exec(text) ?? [];
  return whole && cents ? plain(`${whole.replace(/\D/g, "")}.${cents.padStart(2, "0")}`) : undefined;
};

const BELOW_TWENTY =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const THOUSANDS = "thousand million billion trillion";

const englishWords: Transform = (text) => {
  if (/^(?:no|none|nil)$/i.test(text)) return zero(text);
  const words = text.toLowerCase().split(/[\s,\p{Pd}]+/u);
  let size = 0;
  let group = 0;
  for (const word of words.filter((each) => each !== "and")) {
    const [small = -1, tens = -1, power = -1] = [BELOW_TWENTY, TENS, THOUSANDS].map((list) =>
      list.split(" ").indexOf(word),
    );
    if (small >= 0) group += small;
    else if (tens >= 0) group += (tens + 2) * 10;
    else if (word === "hundred") group *= 100;
    else if (power >= 0) [size, group] = [size + group * 1000 ** (power + 1), 0];
    else return undefined;
  }
  return { size: size + group, places: 0 };
};

/** The numeric formats of Transformation Registries 1 to 5 and of the SEC, by their names without hyphens. */
const TRANSFORMS: Readonly<Record<string, Transform>> = {
  numdotdecimal: dotDecimal,
  numdotdecimalapos: dotDecimal,
  numdotdecimalin: dotDecimal,
  numcommadot: dotDecimal,
  numspacedot: dotDecimal,
  numcommadecimal: commaDecimal,
  numcommadecimalapos: commaDecimal,
  numdotcomma: commaDecimal,
  numspacecomma: commaDecimal,
  numcomma: commaDecimal,
  numunitdecimal: unitDecimal,
  numunitdecimalapos: unitDecimal,
  numunitdecimalin: unitDecimal,
  numwordsen: englishWords,
  numdash: zero,
  zerodash: zero,
  fixedzero: zero,
  nocontent: zero,
  fixedempty: zero,
};

const transformOf = /* @__PURE__ */ remembered((format): Transform => {
  const name = format.slice(format.indexOf(":") + 1).replaceAll("-", "");
  return Object.hasOwn(TRANSFORMS, name) ? (TRANSFORMS[name] as Transform) : () => undefined;
});

/** Reads the text of an `ix:nonFraction`. An unknown format, or text that does not fit it, gives `undefined`. */
export function transformNumber(text: string, format: string | undefined): Displayed | undefined {
  if (format === undefined) return dotDecimal(text);
  return transformOf(format)(text.trim());
}
