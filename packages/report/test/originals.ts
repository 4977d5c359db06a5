import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${LINKS}"`;
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;

/** Inventories of 2025 should be 6,173. */
const ROWS = [
  ["Cash", 12480, 10915],
  ["Receivables", 8352, 7904],
  ["Inventories", 6713, 6048],
  ["Deposits", 0, 877],
  ["Total current assets", 27005, 25744],
];

const links = (...all) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all.map(([type, target], id) => `<Relationship Id="rId${id + 1}" Type="${LINKS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

/** Each part is its path, its content type if it needs one, and its text. The first is the main one. */
function packed(...parts) {
  const types = parts.map(([path, type]) =>
    type ? `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.${type}"/>` : "",
  );
  const linkType = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  const all = [
    [
      "[Content_Types].xml",
      "",
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">${linkType}${types.join("")}</Types>`,
    ],
    ["_rels/.rels", "", links(["officeDocument", parts[0][0]])],
    ...parts,
  ];
  return zipSync(Object.fromEntries(all.map(([path, , text]) => [path, strToU8(text)])));
}

/** Its total of 2024 is a formula, its cash of 2024 is yellow, and its inventories of 2025 may have a comment. */
export function workbook({ commented = false, label = "Inventories" } = {}) {
  const text = (ref, words) => `<c r="${ref}" t="inlineStr"><is><t>${words}</t></is></c>`;
  const rows = ROWS.map(([name, now, before], index) => {
    const r = index + 3;
    const formula = index === 4 ? "<f>SUM(C3:C6)</f>" : "";
    return `<row r="${r}">${text(`A${r}`, name.replace("Inventories", label))}<c r="B${r}" s="1"><v>${now}</v></c><c r="C${r}" s="${index === 0 ? 2 : 1}">${formula}<v>${before}</v></c></row>`;
  });
  const head = `<row r="1">${text("A1", "Balance Sheet")}</row><row r="2">${text("B2", "2025")}${text("C2", "2024")}</row>`;
  const fills = ['"none"/>', '"gray125"/>', '"solid"><fgColor rgb="FFFFFF00"/></patternFill>'].map(
    (each) => `<fill><patternFill patternType=${each}</fill>`,
  );
  const comments = [
    ["xl/worksheets/_rels/a.xml.rels", "", links(["comments", "../comments1.xml"], ["vmlDrawing", "../boxes.vml"])],
    [
      "xl/comments1.xml",
      "spreadsheetml.comments+xml",
      `<comments ${SHEET}><authors><author>AB</author></authors><commentList><comment ref="B5" authorId="0"><text><t>From the count</t></text></comment></commentList></comments>`,
    ],
    ["xl/boxes.vml", "vmlDrawing", '<xml xmlns:v="urn:schemas-microsoft-com:vml"><v:shape id="_x0000_s1025"/></xml>'],
  ];
  return packed(
    [
      "xl/workbook.xml",
      "spreadsheetml.sheet.main+xml",
      `<workbook ${SHEET}><sheets><sheet name="Sheet" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", "", links(["worksheet", "worksheets/a.xml"], ["styles", "styles.xml"])],
    [
      "xl/worksheets/a.xml",
      "spreadsheetml.worksheet+xml",
      `<worksheet ${SHEET}><sheetData>${head}${rows.join("")}</sheetData>${commented ? '<legacyDrawing r:id="rId2"/>' : ""}<tableParts count="0"/></worksheet>`,
    ],
    [
      "xl/styles.xml",
      "spreadsheetml.styles+xml",
      `<styleSheet ${SHEET}><fonts><font/></fonts><fills>${fills.join("")}</fills><borders><border/></borders><cellXfs><xf/><xf numFmtId="3"/><xf numFmtId="3" fillId="2"/></cellXfs></styleSheet>`,
    ],
    ...(commented ? comments : []),
  );
}

/** Its table is typed with tabs, a line to a run, and one figure is in two runs. It has a comment already. */
export function wordFile(footnote) {
  const stops =
    '<w:pPr><w:tabs><w:tab w:val="right" w:pos="7000"/><w:tab w:val="right" w:pos="9000"/></w:tabs></w:pPr>';
  const line = (cells) =>
    `<w:p>${stops}<w:r><w:rPr><w:i/><w:lang w:val="en-US"/></w:rPr><w:t>${cells.join("</w:t><w:tab/><w:t>")}</w:t></w:r></w:p>`;
  const printed = ROWS.map(([label, ...values]) => [
    label,
    ...values.map((value) => (value ? value.toLocaleString("en-US") : "—")),
  ]);
  const body = [
    '<w:p><w:r><w:t>Balance Sheet</w:t></w:r><w:r><w:commentReference w:id="4"/></w:r></w:p>',
    ...[["", "2025", "2024"], ...printed].map(line),
    "<w:p><w:r><w:t>The deposit of $877 is one of 877 that are held, and a fee of $877 is due on it.</w:t></w:r></w:p>",
    footnote ? '<w:p><w:r><w:footnoteReference w:id="2"/></w:r></w:p>' : "",
  ]
    .join("")
    .replace("6,713", "6,7</w:t></w:r><w:r><w:t>13");
  const separators = ["separator", "continuationSeparator"]
    .map((type, id) => `<w:footnote w:type="${type}" w:id="${id}"><w:p><w:r><w:${type}/></w:r></w:p></w:footnote>`)
    .join("");
  return packed(
    [
      "word/document.xml",
      "wordprocessingml.document.main+xml",
      `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    ],
    ["word/_rels/document.xml.rels", "", links(["comments", "comments.xml"], ["footnotes", "footnotes.xml"])],
    [
      "word/footnotes.xml",
      "wordprocessingml.footnotes+xml",
      `<w:footnotes ${WORD}>${separators}<w:footnote w:id="2"><w:p><w:r><w:t>${footnote ?? ""}</w:t></w:r></w:p></w:footnote></w:footnotes>`,
    ],
    [
      "word/comments.xml",
      "wordprocessingml.comments+xml",
      `<w:comments ${WORD}><w:comment w:id="4" w:author="AB"><w:p><w:r><w:t>From the count</w:t></w:r></w:p></w:comment></w:comments>`,
    ],
  );
}
