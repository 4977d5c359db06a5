import { provided } from "@fvb/dev";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

/** Starts Chromium for a suite. Each page fails its test if it logs an error or asks the network for anything. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: provided("browser") });
  });
  afterAll(() => browser.close());

  return async function open(html, viewport = { width: 1280, height: 900 }) {
    const page = await browser.newPage({ viewport, offline: true });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.setContent(html);
    return page;
  };
}

export const HOSTILE = `</script></pre><img src=x onerror="console.log('ran')"><script>console.log('ran')</script>`;
