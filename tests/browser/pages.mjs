// Opens every page in a folder in Chromium, works each control, and holds the picture against the
// page's own data. Usage: node pages.mjs CHROMIUM FOLDER
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, folder] = process.argv.slice(2);

/** What is on the screen, in the terms of a step. */
function readScreen() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map((element) => element.textContent);
  const panel = (card) => {
    if (card.matches(".of-cells, .of-stack")) return texts(".cell", card);
    if (card.matches(".of-variables")) return Object.fromEntries(all(".variable", card).map((variable) => [variable.dataset.name, texts(".cell", variable)]));
    if (card.matches(".of-output")) return texts("mark", card).join("");
    if (card.matches(".of-table")) return texts("td", card);
    if (card.matches(".of-piles")) return texts(".count", card);
    if (card.matches(".of-pegs")) return [1, 2, 3].map((peg) => all(`[data-peg="${peg}"]`, card).map((disc) => Number(disc.dataset.disc)).reverse());
    return all(".node, .dot", card).filter((part) => getComputedStyle(part).visibility === "visible").length;
  };
  return {
    step: Number(document.querySelector("#slider").value) - 1,
    text: document.querySelector("#sentence").textContent,
    line: all("#code > li").findIndex((line) => line.matches(".lit")),
    panels: all("#stage > .card").map(panel),
  };
}

function expected(panel) {
  if (panel.kind === "cells") return panel.rows.flatMap(([, cells]) => cells.map(([text]) => text));
  if (panel.kind === "variables") return Object.fromEntries(panel.variables.map(({ name, rows }) => [name, rows.flat().map(([text]) => text)]));
  if (panel.kind === "output") return panel.wrong;
  if (panel.kind === "table") return panel.rows.flatMap(([texts]) => texts);
  if (panel.kind === "piles") return panel.piles.map(([[text]]) => text);
  return panel.frames ?? panel.pegs ?? panel.shown;
}

async function workThePlayer(page, { steps }) {
  const last = steps.length - 1;
  const isAt = async (step) => {
    const { text, line, panels } = steps[step];
    assert.deepEqual(await page.evaluate(readScreen), { step, text, line, panels: panels.map(expected) });
  };
  await isAt(0);
  for (const [button, step] of [["forward", 1], ["back", 0], ["back", 0], ["last", last], ["forward", last], ["first", 0]]) {
    await page.click(`#${button}`);
    await isAt(step);
  }
  for (const [key, step] of [["End", last], ["ArrowLeft", last - 1], ["Home", 0], ["ArrowRight", 1]]) {
    await page.keyboard.press(key);
    await isAt(step);
  }
  for (const step of [0.8, 0.2, 0.5, 0].map((share) => Math.floor(share * last))) {
    await page.fill("#slider", String(step + 1));
    await isAt(step);
  }
  // The page's clock is the test's, so playing goes exactly as far as it is told to.
  await page.click("#play");
  await page.clock.runFor(1200);
  await isAt(1);
  if (last > 1) await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await isAt(1);
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.clock.runFor(70 * steps.length);
  await isAt(last);
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
}

/** Keys do what the focused control, or the part of the page that is in view, leads one to expect. */
async function workTheKeys(page, { steps }) {
  const step = async () => (await page.evaluate(readScreen)).step;
  await page.click("#first");
  await page.focus("#forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await step(), await page.getAttribute("#play", "aria-pressed")], [1, "false"]);
  await page.focus("#speed");
  await page.selectOption("#speed", "2");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await step(), await page.inputValue("#speed")], [0, "2"]);
  await page.evaluate(() => document.querySelector("#theme").focus({ preventScroll: true }));
  await page.keyboard.press("End");
  assert.equal(await step(), steps.length - 1);

  await page.evaluate(() => (document.querySelector("#player").style.marginTop = "3000px"));
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("Home");
  assert.equal(await step(), steps.length - 1, "a player that is off screen takes no keys");
}

/** No two labels of a plot overlap, and no two ticks of an axis read the same. */
function countClashes() {
  const boxes = [...document.querySelectorAll(".name:not(.unborn)")].map((name) => name.getBoundingClientRect());
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
  const ticks = [...document.querySelectorAll("#stage .tick:not(.end)")].map((tick) => tick.textContent);
  return boxes.flatMap((a, index) => boxes.slice(index + 1).filter((b) => overlap(a, b))).length + ticks.length - new Set(ticks).size;
}

/** One click leads to the first wrong token, and another from a value to the step that set it. */
async function followTheValues(page) {
  await page.click("#wrong");
  assert.equal(await page.textContent(".output mark"), "2\n");
  assert.ok((await page.textContent("#code .lit")).startsWith("print("));
  await page.locator('#stage [data-name="grid"] .cell').nth(4).click();
  assert.ok((await page.textContent("#sentence")).endsWith("grid[1][1] = 1"));
  assert.deepEqual(await page.locator("#stage .variable .current").allTextContents(), ["1"]);
  assert.deepEqual([await page.locator(".hint").count(), await page.locator("#diff, .suspect").count()], [1, 0], "the first hint gives no line away");
  while (await page.isVisible("#next-hint")) await page.click("#next-hint");
  assert.ok((await page.textContent("#code .suspect")).length > 0);
  assert.equal(await page.locator("#diff .good").count(), 1);
  await page.click("#first");
}

async function checkTheReport(page, name) {
  const report = await page.textContent(name.startsWith("why") ? "main" : "#report");
  assert.ok(report.includes("<img src=x onerror=alert(1)>.py") && report.includes("</script><b>bold</b>"));
  assert.equal(await page.locator("img, b").count(), 0);
  if (name.startsWith("report")) assert.deepEqual(await page.locator(".columns mark").allTextContents(), ["1", "</script><b>bold</b>"]);
}

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const plain = await browser.newPage({ javaScriptEnabled: false });
const names = readdirSync(folder);
for (const name of names) {
  const [page, url, faults] = [await browser.newPage({ reducedMotion: "reduce" }), pathToFileURL(resolve(folder, name)).href, []];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
  page.on("request", (request) => !request.url().startsWith(url) && faults.push(request.url()));
  console.log(name);
  await page.clock.install({ time: 0 });
  await page.goto(url);
  await page.clock.pauseAt(3_600_000);
  const { explanation, report } = JSON.parse(await page.textContent("#data"));
  if (report) await checkTheReport(page, name);
  if (explanation?.own) await followTheValues(page);
  if (explanation) {
    await workThePlayer(page, explanation);
    assert.equal(await page.evaluate(countClashes), 0);
    await workTheKeys(page, explanation);
  }

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.click("#theme");
  assert.notEqual(await background(), light);
  await page.reload();
  assert.notEqual(await background(), light, "the theme survives a reload");
  if (explanation) assert.equal((await page.evaluate(readScreen)).step, explanation.steps.length - 1);
  await page.setViewportSize({ width: 360, height: 740 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, "the page fits a phone");
  assert.deepEqual(faults, []);
  await page.close();

  await plain.goto(url);
  const text = await plain.textContent("noscript main");
  assert.ok(text.includes(report?.verdict ?? explanation.steps[0].text), "the text shows with scripts off");
  assert.equal(await plain.locator("img, b").count(), 0);
}
await browser.close();
console.log(`${names.length} pages work`);
