// Does each job of `banrye serve` in Chromium, as a learner would.
// Usage: node study.mjs CHROMIUM URL FOLDER [SCREENSHOTS]
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { learnerAt } from "./learner.mjs";

const [executablePath, url, folder, screenshots] = process.argv.slice(2);
const RIGHT = "print(sum(range(int(input()) + 1)))\n";
const OFF_BY_ONE = "n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)\n";

const { page, sees, hasRows, shoot, press, finished, does } = await learnerAt(executablePath, url, { screenshots });

const jobs = {
  async "search and filter"() {
    await page.goto(url);
    await page.selectOption("#tier", "gold");
    await page.selectOption("#tag", "greedy");
    await page.fill("#query", "910");
    await hasRows("#problems li", 1);
    await sees("#problems", "91002");
    await page.selectOption("#tier", "");
    await page.selectOption("#tag", "");
    await page.fill("#query", "");
    await sees("#problems", "91003");
    await shoot("list");
    await page.keyboard.type("합 91001");
    await page.keyboard.press("Enter");
  },

  async "read a statement"() {
    await sees("#prose sup", "5");
    await sees("#samples", "generated");
    assert.equal(await page.locator("#prose :is(img, script)").count(), 0);
    assert.deepEqual(await page.locator("#prose a").evaluateAll((links) => links.map((link) => link.href)), ["http://example.com/a.png"]);
  },

  async "judge, and keep the draft"() {
    await page.fill("#source", "print('<b>bold</b><img src=x onerror=alert(1)>')");
    assert.match(await press("judge"), /Wrong Answer.*<b>bold<\/b>/s);
    assert.equal(await page.locator("#results :is(b, img)").count(), 0);
    await page.fill("#source", RIGHT);
    await page.reload();
    assert.equal(await page.inputValue("#source"), RIGHT);
    await page.press("#source", "Control+Enter");
    await sees("#results .verdict", "Accepted");
    await hasRows("#submissions tbody tr", 2);
  },

  async "run an input"() {
    await page.fill("#input", "100");
    assert.match(await press("run"), /5050/);
  },

  async "drop a file"() {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["int main() { return x; } // ", new Uint8Array([0xc7, 0xd5])], "a.cpp"));
      return transfer;
    });
    await page.dispatchEvent("#source", "drop", { dataTransfer });
    await sees(".backdrop", "// 합");
    assert.match(await press("judge"), /Compilation Error/);
  },

  async "judge a file at each save"() {
    await page.selectOption("#file", "91001.py");
    await sees("#results .verdict", "Wrong Answer");
    writeFileSync(`${folder}/91001.py`, RIGHT);
    await sees("#results .verdict", "Accepted");
    assert.equal(await page.inputValue("#source"), RIGHT);
  },

  async "see what is solved, and reopen a submission"() {
    await page.click("#to-problems");
    await page.selectOption("#progress", "solved");
    await hasRows("#problems li", 1);
    await sees("#problems li:has(.solved)", "91001");
    await page.click("#to-history");
    await sees("#submissions h1");
    await shoot("history");
    await page.locator("#submissions a").last().click();
    await sees(".backdrop", "<b>bold</b>");
    await page.press("#source", "x");
    await page.locator("#source").blur();
    await page.selectOption("#source-earlier", await page.locator("#source-earlier option", { hasText: "// 합" }).getAttribute("value"));
    await sees(".backdrop", "// 합");
  },

  async "describe a problem of one's own"() {
    await page.click("#to-own");
    await page.fill("#spec", "N:1..avg(3)");
    await sees("#drawn .alarm", "avg");
    await page.fill("#spec", "N:1..10^6");
    await hasRows("#drawn pre:not(.alarm)", 3);
    for (const editor of ["reference", "source"]) {
      await page.selectOption(`#${editor}-language`, "python");
      await page.fill(`#${editor}`, RIGHT);
    }
  },

  async "stop a search, and go on"() {
    await page.click("#judge");
    await sees("#results .verdict", "Accepted");
    await sees("#progress-words", "runs");
    assert.match(await press("stop"), /Accepted.*No counterexample/is);
    await page.click("#go-on");
    await sees("#progress-words", "runs");
    assert.match(await press("stop"), /Accepted.*600 s.*No counterexample/is);
  },

  async "find, see why, step, and fix"() {
    await page.click("#to-problem");
    await page.fill("#spec", "N:1..100");
    await page.fill("#source", OFF_BY_ONE);
    assert.match(await press("judge"), /Wrong Answer.*smallest/s);
    while (await page.isVisible("#go-on")) await press("go-on");
    assert.equal(await page.locator(".backdrop .suspect").count(), 0);
    while (await page.isVisible("#next-hint")) await page.click("#next-hint");
    await sees(".backdrop .suspect", "range(1, n)");
    await sees(".backdrop .is-keyword", "for");
    const line = await page.textContent("#code .lit");
    await page.click("#forward");
    assert.notEqual(await page.textContent("#code .lit"), line);
    await shoot("why");
    await press("then-fix");
    await page.press("#source", "Control+End");
    await page.keyboard.type("# more");
    await page.click("#apply");
    const fixed = await page.inputValue("#source");
    await page.keyboard.press("Control+z");
    assert.equal(await page.inputValue("#source"), `${OFF_BY_ONE}# more`);
    await page.keyboard.press("Control+Shift+z");
    assert.equal(await page.inputValue("#source"), fixed);
    await page.click("#judge");
    await sees("#results .verdict", "Accepted");
    await finished();
  },

  async "explain, in Korean, in the dark, on a phone"() {
    await page.goto(`${url}#problem=11729`);
    await sees("#statement h1", "11729");
    await page.click("#lang");
    await sees("#statement h1", "하노이");
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.click("#theme");
    assert.notEqual(await background(), light);
    await page.fill("#input", "3");
    await press("explain");
    await page.click("#last");
    assert.equal(await page.locator('[data-peg="3"]').count(), 3);
    await shoot("explain");
    await page.setViewportSize({ width: 360, height: 740 });
    await shoot("phone");
    for (const [link, shown] of [[null, "#stage"], ["problems", "#list"], ["own", "#spec"], ["history", "#submissions h1"]]) {
      if (link) await page.click(`#to-${link}`);
      await sees(shown);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, shown);
    }
  },
};

await does(jobs);
