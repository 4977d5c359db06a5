import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { printAs, XbrlResources } from "../src/inline/index.js";
import { inlineCell } from "../src/inline/tagged-cell.js";
import { transformNumber } from "../src/inline/transforms.js";

function collect(markup, lowerCase = false) {
  const resources = new XbrlResources();
  resources.declare({ "xmlns:gaap": "http://fasb.org/us-gaap/2024" });
  for (const [, slash, tag, rest, text] of markup.matchAll(/<(\/?)([\w:]+)([^>]*)>([^<]*)/g)) {
    const name = lowerCase ? tag.toLowerCase() : tag;
    const attributes = Object.fromEntries([...rest.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
    if (slash) resources.close(name);
    else resources.open(name, () => attributes);
    resources.text(text);
  }
  return resources;
}

const HEADER = `
<xbrli:context id="c"><xbrli:segment>
  <xbrldi:explicitMember dimension="gaap:Axis">gaap:Member</xbrldi:explicitMember>
  <xbrldi:typedMember dimension="a:Typed"><a:domain>2026</a:domain> </xbrldi:typedMember>
</xbrli:segment><xbrli:startDate>2024-01-01</xbrli:startDate><xbrli:endDate> 2024-12-31 </xbrli:endDate></xbrli:context>
<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>
<xbrli:unit id="power"><xbrli:measure>utr:MWH</xbrli:measure></xbrli:unit>
<xbrli:unit id="eps"><xbrli:unitNumerator><xbrli:measure>iso4217:EUR</xbrli:measure></xbrli:unitNumerator>
<xbrli:unitDenominator><xbrli:measure>xbrli:shares</xbrli:measure></xbrli:unitDenominator></xbrli:unit>`;

describe("inline transforms", () => {
  it.each([
    ["1,234.50", "ixt:num-dot-decimal", 1234.5, 2],
    ["1.234,5", "ixt:num-comma-decimal", 1234.5, 1],
    ["1 234", "ixt:numspacecomma", 1234, 0],
    ["5 dollars 7 cents", "ixt:numunitdecimal", 5.07, 2],
    ["—", "ixt:fixed-zero", 0, 0],
    ["-", "ixt:numdash", 0, 0],
    ["None", "ixt-sec:numwordsen", 0, 0],
    ["Two million, three hundred and forty-one", "ixt-sec:numwordsen", 2000341, 0],
    [" 12 ", undefined, 12, 0],
  ])("reads %s as %s", (text, format, size, places) => {
    expect(transformNumber(text, format)).toEqual({ size, places });
  });

  it.each([
    ["12", "ixt:unheard-of"],
    ["12", "constructor"],
    ["", "ixt:num-dot-decimal"],
    ["1.2.3", "ixt:num-dot-decimal"],
    ["several", "ixt-sec:numwordsen"],
  ])("refuses %s as %s", (text, format) => {
    expect(transformNumber(text, format)).toBeUndefined();
  });

  it("reads any amount alike in both conventions", () => {
    fc.assert(
      fc.property(fc.nat(), (cents) => {
        const shown = (locale) => (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(transformNumber(shown("en-US"), "ixt:num-dot-decimal")).toEqual({ size: cents / 100, places: 2 });
        expect(transformNumber(shown("de-DE"), "ixt:num-comma-decimal")).toEqual({ size: cents / 100, places: 2 });
      }),
    );
  });
});

describe("inline facts", () => {
  const tag = { name: "gaap:Revenues", contextRef: "c", unitRef: "usd", format: "ixt:num-dot-decimal" };
  const cell = (attributes, text) => inlineCell({ ...tag, ...attributes }, text, collect(HEADER), "f1");

  it.each([false, true])("collects contexts and units (lower case: %s)", (lowerCase) => {
    const { contexts, units } = collect(HEADER, lowerCase);
    expect(contexts.get("c")).toEqual({
      period: { start: "2024-01-01", end: "2024-12-31" },
      members: { "a:Typed": "2026", "us-gaap:Axis": "us-gaap:Member" },
    });
    expect(Object.fromEntries(units)).toEqual({ usd: "USD", power: "utr:MWH", eps: "EUR/shares" });
  });

  it("applies the format, the scale and the sign", () => {
    expect(cell({ scale: "6", decimals: "-6", sign: "-" }, "6,331")).toMatchObject({
      value: -6331,
      decimals: 0,
      scale: 6,
      unit: "USD",
      fact: { concept: "us-gaap:Revenues", id: "f1" },
    });
  });

  it.each([
    [{ decimals: "-3" }, "12,000", -3],
    [{ decimals: "-3" }, "12,345", 0],
    [{ decimals: "0", scale: "3" }, "12", 0],
    [{ decimals: "-8", scale: "9" }, "16.2", 1],
  ])("takes precision from the tag %o only where the print %s allows", (attributes, text, decimals) => {
    expect(cell(attributes, text).decimals).toBe(decimals);
  });

  it("gives nothing for a nil fact or a missing context", () => {
    expect(cell({ "xsi:nil": "true" }, "")).toBeUndefined();
    expect(cell({ contextRef: "absent" }, "1")).toBeUndefined();
  });

  it("marks a figure that is printed against its tag", () => {
    expect(printAs(cell({}, "5"), true)).toMatchObject({ value: -5, fact: { negated: true } });
    expect(printAs(printAs(cell({}, "5"), true), false)).toEqual(cell({}, "5"));
  });
});
