// Nothing that is typed into the page is lost. The two addresses are of servers with the same data.
// Usage: node drafts.mjs CHROMIUM URL OTHER_URL RELEASED_STORAGE
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [executablePath, url, otherUrl, releasedStorage] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const context = await browser.newContext();
context.setDefaultTimeout(60_000);
context.on("weberror", (fault) => assert.fail(fault.error()));

async function open(address) {
  const tab = await context.newPage();
  await tab.goto(address);
  await tab.waitForSelector("#source");
  return tab;
}
const holds = (tab, id, text) => tab.waitForFunction(([id, text]) => document.getElementById(id)?.value === text, [id, text]);
const saved = (tab) => tab.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("banrye waiting")));

/** Takes the earlier draft that ends so. */
async function restore(tab, id, ending) {
  await tab.locator(`#${id}`).blur();
  const option = tab.locator(`#${id}-earlier option`, { hasText: ending }).first();
  await tab.selectOption(`#${id}-earlier`, await option.getAttribute("value"));
}

const jobs = {
  async "those that a release kept in the browser are taken over"() {
    const first = await open(`${url}#page=own`);
    await first.evaluate((items) => Object.assign(localStorage, items), JSON.parse(readFileSync(releasedStorage, "utf8")));
    await first.reload();
    await holds(first, "spec", "N:1..77");
    await holds(first, "reference", "print(input())");
    const tab = await open(`${otherUrl}#problem=2661`);
    await holds(tab, "source", "int main() {}");
    await holds(tab, "source-language", "c++17");
    await holds(tab, "input", "7");
    await restore(tab, "source", "처음 쓴 초안");
    await holds(tab, "source", "# 처음 쓴 초안\nprint(1)");
  },

  async "editing reopened submissions keeps every draft"() {
    const tab = await open(`${url}#problem=12886`);
    await tab.fill("#source", "my draft");
    for (const submission of [4, 5, 4]) {
      await tab.goto(`${url}#problem=12886&submission=${submission}`);
      await tab.reload();
      await tab.getByText(`Submission ${submission} `).waitFor();
      await tab.press("#source", "Control+End");
      await tab.keyboard.type(`#edit${submission}`);
    }
    await restore(tab, "source", "#edit5");
    await restore(tab, "source", "my draft");
    await holds(tab, "source", "my draft");
  },

  async "a second tab and another port have the draft"() {
    const [first, second] = [await open(`${url}#problem=1914`), await open(`${url}#problem=1914`)];
    await first.fill("#source", "from the first tab");
    await saved(first);
    await second.selectOption("#source-language", "java");
    await holds(second, "source", "from the first tab");
    await saved(second);
    const elsewhere = await open(`${otherUrl}#problem=1914`);
    await holds(elsewhere, "source", "from the first tab");
    await holds(elsewhere, "source-language", "java");
  },

  async "a text that replaces another can be undone, and typing over all keeps a version"() {
    const tab = await open(`${url}#page=own`);
    await tab.fill("#spec", "N:1..55");
    await tab.click("summary");
    await tab.locator(".example").first().click();
    assert.notEqual(await tab.inputValue("#spec"), "N:1..55");
    await tab.keyboard.press("Control+z");
    await holds(tab, "spec", "N:1..55");
    await tab.press("#source", "Control+a");
    await tab.keyboard.type("short");
    await tab.keyboard.press("Control+a");
    await tab.keyboard.type("x");
    await tab.reload();
    await holds(tab, "source", "x");
    await restore(tab, "source", "short");
    await holds(tab, "source", "short");
  },

  async "a text that is erased a letter at a time can be had back"() {
    const tab = await open(`${url}#problem=11729`);
    const text = `${"pass; ".repeat(20)}# whole`;
    await tab.fill("#source", text);
    for (let left = text.length; left > 0; left--) await tab.keyboard.press("Backspace");
    await saved(tab);
    await tab.reload();
    await restore(tab, "source", "# whole");
    await holds(tab, "source", text);
  },

  async "what is typed while the server is away arrives later"() {
    const tab = await open(`${url}#problem=1422`);
    await tab.route("**/api/draft?*", (route) => route.abort());
    await tab.fill("#source", "typed in the dark");
    await tab.getByText("only this browser has it").waitFor();
    await saved(await open(`${url}#problem=1422`));
    await holds(await open(`${otherUrl}#problem=1422`), "source", "typed in the dark");
  },
};

for (const [name, job] of Object.entries(jobs)) {
  console.log(name);
  await job().catch(async (error) => {
    for (const tab of context.pages()) console.log(tab.url(), await tab.innerText("main"));
    throw error;
  });
}
await browser.close();
console.log("nothing is lost");
