// A page in one file: a report on a program if there is one, the player, and the questions.
/* global html, labels, control, player, questionsSection, groupSection, reportSection, detailsSection, settleListings */

/** @type {PageData} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
Object.assign(labels, data.labels);

/** The step and the theme are kept in the address, which a reload keeps and a link can carry. */
const remembered = new URLSearchParams(location.hash.slice(1));

/** @param {string} name @param {string} value */
function remember(name, value) {
  remembered.set(name, value);
  try {
    history.replaceState(null, "", `#${remembered}`);
  } catch {
    // Safari refuses this when it is asked very often, as in fast playback.
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const applyTheme = () => (document.documentElement.dataset.theme = remembered.get("theme") ?? (systemIsDark.matches ? "dark" : "light"));
systemIsDark.addEventListener("change", applyTheme);
applyTheme();

function switchTheme() {
  remember("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
}

const main = html("main", {}, html("header", {}, html("h1", {}, data.title), control("theme", switchTheme)), data.report && reportSection(data.report));
document.body.append(main);
if (data.group) main.append(groupSection(data.group));
if (data.explanation) {
  const onStep = (/** @type {number} */ at) => (at > 0 || remembered.has("step")) && remember("step", String(at + 1));
  player(data.explanation, main, { followsReport: data.report !== null, start: (Number.parseInt(remembered.get("step") ?? "") || 1) - 1, onStep });
  main.append(questionsSection(data.explanation));
}
if (data.report) main.append(detailsSection(data.report));
settleListings();
