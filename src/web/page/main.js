// The frame round every page, and going from one to another by the address.
/* global html, labels, control, setup, ask, kept, keep, alarm, button, sendWaitingDrafts, listPage, problemPage, ownPage, historyPage */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const paintTheme = () => (document.documentElement.dataset.theme = kept("theme", prefersDark.matches ? "dark" : "light"));
prefersDark.addEventListener("change", paintTheme);
paintTheme();

const content = html("main");
let visiting = new AbortController();

async function visit() {
  visiting.abort();
  const { signal } = (visiting = new AbortController());
  const query = new URLSearchParams(location.hash.slice(1));
  const [handle, name] = [query.get("problem"), query.get("page") ?? "problems"];
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.id === `to-${name}` ? "page" : null;
  try {
    const open = name === "own" ? ownPage : name === "history" ? historyPage : listPage;
    const { title, page, focus } = await (handle ? problemPage(handle, { query, signal }) : open({ query, signal }));
    if (signal.aborted) return;
    document.title = `${title} · banrye`;
    content.replaceChildren(page);
    scrollTo(0, 0);
    focus?.focus({ preventScroll: true });
  } catch (error) {
    if (!signal.aborted) content.replaceChildren(alarm(error));
  }
}

function switchLanguage() {
  keep("lang", setup.lang === "ko" ? "en" : "ko");
  location.reload();
}

ask("start").then(
  async (/** @type {Start} */ start) => {
    Object.assign(setup, start);
    Object.assign(labels, start.labels);
    document.documentElement.lang = start.lang;
    const links = ["problems", "own", "history"].map((name) => html("a", { id: `to-${name}`, href: `#page=${name}` }, labels[name]));
    const theme = control("theme", () => [keep("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"), paintTheme()]);
    const top = html("header", { id: "top" }, html("a", { id: "brand", href: "#" }, "banrye"), html("nav", {}, ...links), button(labels.otherLanguage, switchLanguage, { id: "lang" }), theme);
    document.body.append(top, content);
    await sendWaitingDrafts();
    addEventListener("hashchange", visit);
    visit();
  },
  (error) => document.body.append(alarm(error)),
);
