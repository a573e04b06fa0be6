// A learner at the page, for the scripts beside this one.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export async function learnerAt(executablePath, url, { width = 1280, height = 800, screenshots } = {}) {
  const browser = await chromium.launch({ executablePath });
  const context = await browser.newContext({ viewport: { width, height }, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 180_000));
  const faults = [];
  // A refusal that the page shows is logged by the browser too.
  page.on("console", (message) => message.text().includes("status of 400") || faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
  page.on("request", (request) => /^(data|blob|file):/.test(request.url()) || request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  const finished = async () => {
    await page.waitForSelector('#results[aria-busy="false"]', { state: "attached" });
    return page.textContent("#results");
  };
  return {
    page,
    finished,
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    hasRows: (selector, count) => page.waitForFunction(([selector, count]) => document.querySelectorAll(selector).length === count, [selector, count]),
    shoot: (name) => screenshots && page.screenshot({ path: `${screenshots}/${name}.png`, fullPage: width < 860 }),
    /** Presses a button, and gives the text of what came of it. */
    async press(id) {
      await page.click(`#${id}`);
      return finished();
    },
    async paste(selector, text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.press(selector, "Control+a");
      await page.keyboard.press("Control+v");
    },
    /** Does each job in turn. None may log a fault, or leave the page wider than its window. */
    async does(jobs) {
      for (const [name, job] of Object.entries(jobs)) {
        console.log(name);
        await job().catch(async (error) => {
          console.log(await page.innerText("body"), faults);
          throw error;
        });
        assert.deepEqual(faults, []);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width, "it scrolls sideways");
      }
      await browser.close();
      console.log("every job works");
    },
  };
}
