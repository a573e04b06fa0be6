// Types whole programs into the editor, key by key.
// Usage: node typing.mjs CHROMIUM URL CPP_PROGRAM
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { learnerAt } from "./learner.mjs";

const [executablePath, url, program] = process.argv.slice(2);
const { page, does } = await learnerAt(executablePath, url);
const { keyboard } = page;
const inputMethod = await page.context().newCDPSession(page);
const text = () => page.inputValue("#source");

/** Hangul goes in as an input method puts it: composed, and then committed. `⌫` is Backspace. */
async function type(keys) {
  for (const key of keys) {
    if (/[가-힣]/.test(key)) {
      for (const text of ["ㄱ", key]) await inputMethod.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await inputMethod.send("Input.insertText", { text: key });
    } else await keyboard.press({ "\n": "Enter", "⌫": "Backspace" }[key] ?? key);
  }
}

async function begin(language, start = "") {
  await page.selectOption("#source-language", language);
  await page.fill("#source", start);
  await page.press("#source", "Control+End");
}

const isCaretInView = () =>
  page.evaluate(() => {
    const [line, frame] = [".backdrop > :last-child", ".editor"].map((selector) => document.querySelector(`#desk ${selector}`));
    const range = document.createRange();
    range.selectNodeContents(line);
    const [end, box] = [range.getBoundingClientRect(), frame.getBoundingClientRect()];
    return end.bottom <= box.bottom && end.top >= box.top && end.right <= box.right && end.right > box.left;
  });

await does({
  async "a C++ program, typed with no indent, comes out as it should"() {
    await page.goto(`${url}#problem=2661`);
    await begin("c++17");
    const whole = readFileSync(program, "utf8").trimEnd();
    await type(whole.replace(/^ +/gm, ""));
    assert.equal(await text(), whole);
    assert.ok(await isCaretInView());
    await type(` // ${"wide ".repeat(30)}x`);
    assert.ok(await isCaretInView());
  },
  async "a Python program, with Backspace for each dedent"() {
    await begin("python");
    await type("def f(a):  # 합을 구한다\nfor x in a[1:]:\nprint(\"(:\", {1: x})\n⌫return 1\n⌫f([(1)])(⌫");
    assert.equal(await text(), 'def f(a):  # 합을 구한다\n    for x in a[1:]:\n        print("(:", {1: x})\n    return 1\nf([(1)])');
  },
  async "a branch goes back to its statement"() {
    await begin("python");
    await type("if a:\nb = 1\nelse:\nb = 2");
    assert.equal(await text(), "if a:\n    b = 1\nelse:\n    b = 2");
  },
  async "a block moves and is commented"() {
    await begin("python", "a = 1\n\nif a:\n    b = 2");
    await keyboard.press("Control+a");
    const after = async (key) => (await keyboard.press(key), text());
    assert.equal(await after("Tab"), "    a = 1\n\n    if a:\n        b = 2");
    assert.equal(await after("Control+/"), "    # a = 1\n\n    # if a:\n    #     b = 2");
    await after("Control+/");
    assert.equal(await after("Shift+Tab"), "a = 1\n\nif a:\n    b = 2");
  },
  async "undo goes by words, with Korean input on"() {
    await begin("python");
    await type("total = first # 첫째 값");
    const undone = [];
    for (let count = 0; count < 3; count++) {
      await inputMethod.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "ㅋ", code: "KeyZ", modifiers: 2 });
      undone.push(await text());
    }
    assert.deepEqual(undone, ["total = first # 첫째 ", "total = first # ", "total = "]);
    await keyboard.press("Control+y");
    assert.equal(await text(), "total = first # ");
  },
  async "Escape lets Tab leave"() {
    await keyboard.press("Escape");
    await keyboard.press("Tab");
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "source");
  },
});
