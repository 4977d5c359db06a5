import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { dataPath, describeWith, examplePath, runCli, scratchFolder, serve } from "@fvb/dev";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { wordFile } from "../../../packages/report/test/originals.js";
import { useApp, WAIT } from "./page.js";

const [firstDraft, secondDraft] = [1, 2].map((number) => examplePath(`drafts/draft-${number}.pdf`));
const sheet = readFileSync(examplePath("balance-sheet.csv"), "utf8");
const filing = readdirSync(examplePath("filing")).map((name) => examplePath("filing", name));

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The verdict and coverage that the command line gives, as the page words them. */
async function summaryOf(...args) {
  const { stdout } = await runCli(["verify", ...args]);
  const [, verdict, coverage] = /: (\w+)\. (.*?\(\d+%\))/.exec(stdout);
  return new RegExp(`^${verdict} .*${coverage.replace(/[()]/g, "\\$&")}`, "i");
}

describeWith("browser", "the review page", () => {
  const open = useApp();

  it("shows a PDF as its pages, with marks over the figures that lead to their ties", async () => {
    const { page, button, figure, text } = await open();
    await button("Try an example").click();
    await text(".summary").toContain("Inconsistent 2 errors.");
    const box = await figure("6,713 Suspect").boundingBox();
    const inkIn = ({ x, y, width, height }) => {
      const drawn = document.querySelector("canvas");
      const { left, top, right, bottom } = drawn.getBoundingClientRect();
      const context = new OffscreenCanvas(right - left, bottom - top).getContext("2d");
      context.drawImage(drawn, 0, 0, right - left, bottom - top);
      return context.getImageData(x - left, y - top, width, height).data.filter((value) => value < 128).length;
    };
    expect(await page.evaluate(inkIn, box)).toBeGreaterThan(100);
    expect(await page.evaluate(inkIn, { ...box, x: box.x - box.width })).toBe(0);
    await figure("12,480").click();
    await page.locator(".tape").getByRole("button", { name: "at end of year" }).click();
    await page.waitForSelector('[data-page="2"] .selected');
    await page.goBack();
    await page.waitForSelector('[data-page="1"] .selected');
    await button("Tables").click();
    await text(".card .selected").toContain("12,480");
  });

  it("carries decisions to the next draft, to a later sitting and to the command line", async () => {
    const { page, button, figure, text, drop, download } = await open();
    await drop(firstDraft, "Draft");
    await button("Total accrued liabilities").click();
    await button("Accept with a comment").click();
    await page.getByLabel("Your initials").fill("AB");
    await page.getByLabel("Why is this acceptable?").fill("Below our threshold");
    await page.keyboard.press("Enter");
    for (const ticked of ["38,406", "17,958"]) {
      await figure(ticked).click();
      await button("✓ Tick").click();
      await figure(`${ticked} Footed, Ticked`).waitFor();
    }
    const review = await download("Save review");
    expect(basename(review)).toBe("draft-1.review.json");

    const changes = "Since draft-1.pdf: 2 figures changed. Findings: 1 new, 1 mended, 0 still open.";
    await drop(secondDraft, "Next draft");
    await text(".listing").toMatch(new RegExp(`${changes}.*Inventories.* 6,713 6,173 Europe.* 17,958 17,598`));
    await text(".summary").toContain("1 error, 1 accepted.");
    await page.getByRole("tab", { name: "Marked" }).click();
    await text(".listing").toMatch(/Changed since they were marked 1 Europe.*Ticked 1 Americas/);

    const later = await open();
    await later.choose("Choose files", [secondDraft, review]);
    await later.text(".listing").toContain(changes);

    const mended = await download("Download marked copy");
    expect(readFileSync(mended, "latin1")).toMatch(/Accepted: Below our threshold \\\(AB, /);
    const { stdout } = await runCli(["verify", secondDraft, "--review", review, "--format", "jsonl"]);
    expect(JSON.parse(stdout)).toMatchObject({ findings: [{}], review: { accepted: [{ by: "AB" }], changes } });
  });

  it("is worked by keyboard alone, until CI passes", async () => {
    const { page, text, download } = await open();
    const press = async (key, selector) => {
      await page.keyboard.press(key);
      await page.waitForSelector(selector);
    };
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await text(".summary").toContain("2 errors");
    for (const number of [1, 2]) {
      await press("n", `[data-item=f${number}].open .finding-head:focus`);
      await press("Tab", ".finding-body > .button:focus");
      await press("Enter", "textarea:focus");
      await page.keyboard.type("Not material");
      await press("Enter", ".finding.note .finding-head:focus");
    }
    await press("u", ".unchecked.selected");
    await press("q", "textarea:focus");
    await page.keyboard.type("To which ledger?\n");
    await text(".summary").toContain("Consistent 2 accepted, 1 queried.");
    await press("Escape", ".page .figure:focus");
    await press("ArrowRight", '[aria-label^="836"]:focus');
    const review = await download("Save review");
    expect(await runCli(["verify", firstDraft, "--review", review])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("To which ledger?"),
    });
  });

  it("reads each kind of document as the command line does", async () => {
    const { choose, text, download } = await open();
    const rows = sheet
      .split("\n")
      .slice(3, 10)
      .map((line) => line.match(/"[^"]*"|[^,]+|^(?=,)/g).map((cell) => cell.replaceAll('"', "")));
    const fixture = (name) => examplePath("../packages/statements/test/fixtures", name);
    const documents = [
      saved("sheet.csv.gz", gzipSync(sheet)),
      ...["larkspur.xlsx", "larkspur.xls", "larkspur.ods"].map(fixture),
      saved("sheet.docx", wordFile()),
      saved("sheet.md", rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")),
      saved(
        "sheet.txt",
        rows.map(([label, ...cells]) => label.padEnd(30) + cells.map((cell) => cell.padStart(20)).join("")).join("\n"),
      ),
      saved(
        "sheet.json",
        JSON.stringify({ columns: ["2025"], rows: { Revenue: [642], "Cost of sales": [416], "Gross profit": [226] } }),
      ),
      examplePath("../apps/web/example/accounts.html"),
      saved("filing.zip", zipSync(Object.fromEntries(filing.map((path) => [basename(path), readFileSync(path)])))),
    ];
    for (const path of documents) {
      await choose(/Choose files|Next draft/, path);
      await text(".title").toContain(basename(path));
      await text(".summary").toMatch(await summaryOf(path));
      if (/x$/.test(path))
        expect(readFileSync(await download("Download marked copy"), "latin1")).toContain("Marked by fvb");
    }
    await choose("Next draft", filing);
    await text(".title").toContain("hlc-20241231.htm");
    await text(".summary").toMatch(await summaryOf(examplePath("filing")));
  });

  it("ties several files to each other, and a draft to last year's", async () => {
    const { page, choose, drop, text } = await open();
    const right = sheet.replace("6,713", "6,173");
    const files = [
      saved("sheet.csv", right),
      saved("income.csv", "Income Statement\n,2025\nSales,642\nCost of sales,416\nGross profit,226"),
    ];
    await choose("Choose files", files);
    await text(".summary").toMatch(await summaryOf(...files, "--together"));
    await text(".title").toContain("income.csv + sheet.csv");
    await drop(saved("before.csv", right.replace("7,904", "7,940")), "Last year’s");
    await page.locator(".finding-head").click();
    await text(".finding").toMatch(/7,904 but was 7,940.*sheet\.csv/);
  });

  it("keeps one client's decisions out of another's review", async () => {
    const { page, button, figure, drop, text, download } = await open();
    await button("Try an example").click();
    await figure("8,352").click();
    await button("✓ Tick").click();
    await figure("8,352 Suspect, Ticked").waitFor();
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.message()) && dialog.accept());
    await drop(examplePath("balance-sheet.csv"), "Another document");
    await text(".summary").toContain("34 of 34");
    expect(asked).toEqual([expect.stringContaining("not been saved")]);
    expect(JSON.parse(readFileSync(await download("Save review"), "utf8")).notes).toEqual([]);
  });

  it("says why a file cannot be read, and goes on", async () => {
    const { choose, text } = await open();
    await choose("Add a saved review", saved("old.json", '{"kind": "review", "version": 9}'));
    await text("[role=alert]").toContain("old.json is of version 9");
    await choose("Choose files", saved("cut.pdf", readFileSync(firstDraft).subarray(0, 900)));
    await text(".panel").toMatch(/Unreadable.*damaged or cut off/);
    await choose("Next draft", firstDraft);
    await text(".summary").toContain("Inconsistent");
  });

  it("can make no request, from the page or from a worker", async () => {
    const asked = [];
    const { url } = await serve((request, response) => response.end(asked.push(request.url) && ""));
    const { page, faults, button, text } = await open();
    await button("Try an example").click();
    await text(".summary").toContain("Inconsistent");
    expect(faults).toEqual([]);
    const attempt = (address) =>
      fetch(address, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      );
    for (const scope of [page, page.workers()[0]]) expect(await scope.evaluate(attempt, url)).toBe("refused");
    await expect.poll(() => faults.join(), WAIT).toContain("Content Security Policy");
    await page.close();
    expect(asked).toEqual([]);
    faults.length = 0;
  });
});

describeWith(["browser", "data"], "the review page, on real reports", () => {
  const open = useApp();
  const firstIn = (folder) => dataPath(folder, readdirSync(dataPath(folder)).sort()[0]);

  it.each(["companyfacts", "reports/10k", "reports/docx"])(
    "leaves as many unchecked as the coverage does, in %s",
    async (folder) => {
      const { choose, text } = await open();
      await choose("Choose files", firstIn(folder));
      const { cells, checked } = JSON.parse(
        (await runCli(["verify", firstIn(folder), "--format", "jsonl"])).stdout,
      ).coverage;
      await text(".tabs").toContain(`Unchecked ${(cells - checked).toLocaleString("en-US")}`);
    },
  );
});
