import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { provided, runCli, scratchFolder } from "@fvb/dev";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const WAIT = { timeout: 30_000 };

/** Opens the page that `fvb web` writes, from disk. A test fails if the page logs anything or makes any request. */
export function useApp() {
  const folder = mkdtempSync(join(tmpdir(), "fvb-web-"));
  const url = pathToFileURL(join(folder, "fvb.html")).href;
  let browser: Browser;
  beforeAll(async () => {
    await runCli(["web", "--out", join(folder, "fvb.html")]);
    browser = await chromium.launch({ executablePath: provided("browser") });
  });
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  return async function open() {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page
      .context()
      .on(
        "request",
        (request) => request.url() === url || request.url().startsWith("blob:") || faults.push(request.url()),
      );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    const button = (name) => page.getByRole("button", { name });
    return {
      page,
      faults,
      button,
      figure: (start) => page.locator(`.desk [aria-label^="${start}"]`).first(),
      text: (selector) =>
        expect.poll(async () => (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " "), WAIT),
      async choose(name, files) {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
        await chooser.setFiles(files);
      },
      async drop(path, target) {
        const dataTransfer = await page.evaluateHandle(
          ([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
          },
          [basename(path), [...readFileSync(path)]],
        );
        await page.dispatchEvent("body", "dragover", { dataTransfer });
        await page.locator("[data-target]", { hasText: target }).dispatchEvent("drop", { dataTransfer });
      },
      async download(name) {
        const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
        const path = join(scratchFolder(), download.suggestedFilename());
        await download.saveAs(path);
        return path;
      },
    };
  };
}
