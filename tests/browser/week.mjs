// A week of study from an empty home, in one language and at one width. HOME holds what `serve.rs` puts there.
// Usage: node week.mjs CHROMIUM URL HOME LANGUAGE WIDTH [SCREENSHOTS]
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { learnerAt } from "./learner.mjs";

const [executablePath, url, home, language, width, screenshots] = process.argv.slice(2);
const learner = await learnerAt(executablePath, url, { width: Number(width), screenshots });
const { page, sees, hasRows, press, finished, paste, does } = learner;
const shoot = (name) => learner.shoot(`${language}-${width}-${name}`);
const isWide = Number(width) > 860;
const WORDS = { en: { wrong: "Wrong Answer", right: "Accepted", trap: "Rounding half" }, ko: { wrong: "틀렸습니다", right: "맞았습니다", trap: "반올림" } };
const words = WORDS[language];
const RIGHT = "print((int(input()) + 1) // 2)\n";
const ROUNDING = "n = int(input())\nprint(round(n / 2))\n";
const STATEMENT = "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. N은 항상 좋은 수임이 보장된다.\n출력\n절반을 출력한다.\n예제 입력 1\n3\n예제 출력 1\n2\n";

const submissions = () => page.evaluate(async () => (await (await fetch(`/api/submissions${location.search}`)).json()).submissions.length);
const namesNoFlag = async () => assert.doesNotMatch(await page.textContent("main"), /(^|\s)--[a-z]|`banrye /);

async function open(query) {
  await page.click("#to-history");
  await sees("#submissions h1");
  await page.click("#to-problems");
  await page.fill("#query", query);
  await page.press("#query", "Enter");
  await sees("#statement h1");
}

await does({
  async "an empty home leads to the collections"() {
    await page.goto(url);
    await page.fill("#query", "93001");
    await sees("#nothing");
    await sees('#welcome a[href="https://github.com/testcase-ac/testcase-ac"]');
    await shoot("empty");
    await page.click("#nothing a");
    await page.fill("#address", `${home}/missing`);
    await page.click("#add");
    await sees("#changed .alarm", "missing");
    for (const [source, count] of [[`file://${home}/stock`, 1], [`"${home}/hub"`, 2], [`${home}/spare`, 3]]) {
      await page.fill("#address", source);
      await page.click("#add");
      await hasRows("#collections > section", count);
    }
    await page.locator(".update").first().click();
    await sees("#changed", "stock");
    await page.locator(".remove").last().click();
    await page.locator(".sure").last().click();
    await hasRows("#collections > section", 2);
    await namesNoFlag();
    await shoot("collections");
  },
  async "a problem is found as people name it, and the list keeps its place"() {
    await page.click("#to-problems");
    for (const query of ["93002번", "93002 절반", "https://www.acmicpc.net/problem/93002", "절반"]) {
      await page.fill("#query", "0");
      await sees("#nothing");
      await page.fill("#query", query);
      await sees("#problems li:first-child", "93002");
    }
    await page.fill("#query", "9");
    await page.selectOption("#readiness", "judgeable");
    await hasRows("#problems li", 2);
    await shoot("list");
    await page.selectOption("#readiness", "");
    await page.click("#more");
    await page.locator("#problems a", { hasText: "93140" }).click();
    await sees("#missing[open]");
    await namesNoFlag();
    await page.goBack();
    await sees("#problems", "93140");
    const box = await page.locator("#problems a", { hasText: "93140" }).boundingBox();
    assert.ok(box.y > 0 && box.y < 800);
  },
  async "a statement has its formulas, its code and its pictures"() {
    await open("93001");
    await sees("#prose math msup");
    await sees("#prose code", "half");
    assert.doesNotMatch(await page.innerText("#prose"), /[$`\\]/);
    await page.waitForFunction(() => document.querySelector("#prose img")?.naturalWidth === 9);
    assert.equal(await page.locator("#prose img").count(), 1);
    await sees('#prose a[href="https://example.com/far.png"]');
    await shoot("statement");
  },
  async "pasted code chooses its language, and a compile error marks its line"() {
    await paste("#source", "// https://www.acmicpc.net/problem/93002\n#include <iostream>\nint main() {\n    std::cout << missing;\n}\n");
    await sees(".stray", "93002");
    await press("judge");
    assert.match(await page.inputValue("#source-language"), /^c\+\+/);
    await sees(".backdrop .suspect", "missing");
  },
  async "one button judges, searches and explains, beside the code"() {
    await paste("#source", ROUNDING);
    await sees("#stale");
    await press("judge");
    while (await page.isVisible("#go-on")) await press("go-on");
    await sees("#results .verdict", words.wrong);
    await sees("#hints");
    assert.ok(await page.isHidden("#stale"));
    const [verdict, editor] = await Promise.all([".verdict", "#desk .editor"].map((selector) => page.locator(selector).boundingBox()));
    assert.ok(verdict.y >= 0 && verdict.y < 800, `the verdict is at ${verdict.y}`);
    if (isWide) assert.ok(editor.y >= 0 && editor.y + editor.height <= 800 && verdict.x + verdict.width <= editor.x);
    await namesNoFlag();
    await shoot("result");
  },
  async "the other language keeps the result, and a reload submits nothing"() {
    const before = await submissions();
    await page.click("#lang");
    await sees("#results .verdict", WORDS[language === "ko" ? "en" : "ko"].wrong);
    await page.click("#lang");
    await sees("#results .verdict", words.wrong);
    writeFileSync(`${home}/work/93002.py`, ROUNDING);
    await page.click("#to-problems");
    await page.locator("#files a", { hasText: /^93002/ }).click();
    await sees("#results .verdict", words.wrong);
    await finished();
    while (await page.isVisible("#go-on")) await press("go-on");
    await page.reload();
    await sees(".backdrop", "round");
    assert.equal(await page.locator("#results[aria-busy]").count(), 0);
    assert.equal(await submissions(), before + 1);
  },
  async "the review has each mistake, and the one that comes back"() {
    await page.click("#to-review");
    await sees("#kinds", words.trap);
    await sees(".mistake pre", "1");
    await shoot("review");
    await page.locator(".mistake", { hasText: "93001" }).locator(".again").click();
    await sees(".backdrop", "round");
    assert.equal(await page.inputValue("#input"), "1\n");
    await page.fill("#source", RIGHT);
    await page.reload();
    await sees(".backdrop", "// 2");
    await page.click("#judge");
    await sees("#results .verdict", words.right);
  },
  async "a study list shows progress and what comes next"() {
    await page.click("#to-study");
    await sees("#study-progress", "1 / 3");
    await sees("#next", "93002");
    await sees(".absent", "99999");
    await shoot("study");
  },
  async "a group's table opens a counterexample, and is one file"() {
    await page.click("#to-group");
    await page.selectOption("#group-folder", "group");
    await page.click("#judge");
    await sees("#group");
    assert.deepEqual(await page.locator("#group tbody th").allTextContents(), ["<b>kim", "lee"]);
    await page.click("#group button.bad");
    await sees("#opened .verdict", words.wrong);
    await shoot("group");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#share")]);
    await download.saveAs(`${home}/table.html`);
    await page.goto(`file://${home}/table.html`);
    await page.click("#group button.bad");
    await sees("#opened .listing", "round");
  },
  async "a pasted statement fills in the description, and a slow solution is started and kept"() {
    await page.goto(`${url}#problem=93003`);
    await page.fill("#pasted", STATEMENT);
    await sees("#doubts li:has(.reason) mark", "좋은 수");
    await page.waitForFunction(() => document.getElementById("spec").value === "N:1..9");
    await page.click("#starter");
    await sees("#missing .backdrop", "N = int(input())");
    await page.click("#keep");
    await sees("#missing .alarm");
    await page.fill("#reference", `${await page.inputValue("#reference")}print(-(-N // 2))\n`);
    await shoot("parts");
    await page.click("#keep");
    await sees("#judge");
    await page.fill("#source", ROUNDING);
    assert.match(await press("judge"), new RegExp(words.wrong));
    await namesNoFlag();
  },
});
