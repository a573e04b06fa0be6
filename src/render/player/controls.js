// A page's labels, buttons and cards.
/* global html, svg */
/* exported control, raised, card */

/** Filled in before anything is shown. @type {Record<string, string>} */
const labels = {};

/** The outlines of the controls' icons, on a grid of 24. */
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14l-10-7z",
  back: "M16 5v14l-10-7z",
  play: "M8 4v16l12-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8 5v14l10-7z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z",
};

/** @param {HTMLButtonElement} button @param {keyof typeof ICONS} name */
function dress(button, name) {
  button.title = button.ariaLabel = labels[name];
  button.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name], "fill-rule": "evenodd" })));
}

/** @param {keyof typeof ICONS} name @param {() => void} action */
function control(name, action) {
  const button = html("button", { id: name, type: "button" });
  dress(button, name);
  button.addEventListener("click", action);
  return button;
}

/** A sentence with its powers raised. The carets stay, unseen, for whoever copies it. @param {string} text */
const raised = (text) => text.split(/\^(\w+)/).map((part, index) => (index % 2 ? html("sup", {}, html("span", { class: "caret" }, "^"), part) : part));

/** @param {string} title @param {Node} body */
const card = (title, body, kind = "") => html("section", { class: `card ${kind}` }, html("h3", {}, title), body);
