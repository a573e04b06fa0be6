// The problems that the learner got wrong, and the kinds of mistake that come back.
/* global html, labels, setup, ask, filledIn, linkTo, button, card */
/* exported reviewPage */

/** @param {Mistake} mistake */
function mistakeCard({ id, at, handle, title, kind, input, source, isSolved }) {
  const when = new Date(at).toLocaleDateString(setup.lang, { dateStyle: "medium" });
  const again = handle !== null && html("a", { class: "again", href: linkTo(handle, { mistake: String(id) }) }, labels.tryAgain);
  return html(
    "section",
    { class: "card mistake" },
    html("div", { class: "tools" }, html("h2", {}, title), again),
    html("p", {}, html("span", { class: "kind" }, kind), " ", html("span", { class: "aside" }, [when, labels[isSolved ? "solvedSince" : "stillUnsolved"]].join(" · "))),
    input !== null && html("div", {}, html("h3", {}, labels.smallestKnown), html("pre", { tabindex: 0 }, input)),
    html("details", {}, html("summary", {}, labels.yourCode), html("pre", { tabindex: 0 }, source)),
  );
}

/** @param {Visit} visit @returns {Promise<Opened>} */
async function reviewPage({ query, signal }) {
  const rows = html("div", { id: "mistakes", class: "stacked" });
  const more = button(labels.showMore, () => load(), { id: "more" });
  const load = async () => {
    /** @type {Review} */
    const review = await ask("review", { query: { kind: query.get("kind"), skip: rows.children.length }, signal });
    rows.append(...review.mistakes.map(mistakeCard));
    more.hidden = !review.more;
    return review;
  };
  const { kinds } = await load();
  const kindRow = (/** @type {Review["kinds"][number]} */ { key, name, problems }) => {
    const link = html("a", { href: `#${new URLSearchParams({ page: "review", kind: key })}`, "aria-current": String(key === query.get("kind")) }, name);
    return html("li", {}, link, " ", html("span", { class: "aside" }, filledIn("found", problems)));
  };
  const heading = html("h1", { tabindex: -1 }, labels.review);
  const recurring = kinds.length > 0 && card(labels.recurring, html("ul", { id: "kinds" }, ...kinds.map(kindRow)));
  const page = html("div", { class: "narrow stacked" }, heading, recurring, rows.children.length === 0 && html("p", { class: "aside" }, labels.noMistakes), rows, more);
  return { title: labels.review, page, focus: heading };
}
