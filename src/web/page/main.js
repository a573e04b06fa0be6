// The frame round every page, and going from one to another by the address.
/* global html, labels, control, setup, ask, kept, keep, alarm, button, sendWaitingDrafts, listPage, problemPage, ownPage, historyPage, studyPage, reviewPage, groupPage, collectionsPage */
/* exported visit */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const paintTheme = () => (document.documentElement.dataset.theme = kept("theme", prefersDark.matches ? "dark" : "light"));
prefersDark.addEventListener("change", paintTheme);
paintTheme();

/** @type {Record<string, (visit: Visit) => Promise<Opened>>} */
const PAGES = { problems: listPage, study: studyPage, review: reviewPage, history: historyPage, own: ownPage, group: groupPage, collections: collectionsPage };

const banner = html("header", { id: "top" });
const content = html("main");
let visiting = new AbortController();

/** Notes in the browser's history how far the page is scrolled, for Back. */
const keepPlace = () => history.replaceState({ scrolled: scrollY }, "");

async function visit() {
  visiting.abort();
  const { signal } = (visiting = new AbortController());
  const query = new URLSearchParams(location.hash.slice(1));
  const [handle, name] = [query.get("problem"), query.get("page") ?? "problems"];
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.id === `to-${name}` ? "page" : null;
  try {
    const open = Object.hasOwn(PAGES, name) ? PAGES[name] : listPage;
    const { title, page, focus, onShown } = await (handle ? problemPage(handle, { query, signal }) : open({ query, signal }));
    if (signal.aborted) return;
    document.title = `${title} · banrye`;
    content.replaceChildren(page);
    focus?.focus({ preventScroll: true });
    onShown?.();
    scrollTo(0, history.state?.scrolled ?? 0);
  } catch (error) {
    if (!signal.aborted) content.replaceChildren(alarm(error), html("p", {}, html("a", { href: "#page=collections" }, labels.addCollection)));
  }
}

/** Puts the frame in the language of `setup`. */
async function speak() {
  /** @type {Start} */
  const start = await ask("start");
  Object.assign(setup, start);
  Object.assign(labels, start.labels);
  document.documentElement.lang = start.lang;
  const links = Object.keys(PAGES).map((name) => html("a", { id: `to-${name}`, href: `#page=${name}` }, labels[name]));
  const theme = control("theme", () => [keep("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark"), paintTheme()]);
  banner.replaceChildren(html("a", { id: "brand", href: "#" }, "banrye"), html("nav", {}, ...links), button(labels.otherLanguage, switchLanguage, { id: "lang" }), theme);
}

function switchLanguage() {
  setup.lang = setup.lang === "ko" ? "en" : "ko";
  keep("lang", setup.lang);
  keepPlace();
  speak().then(visit, (error) => content.prepend(alarm(error)));
}

history.scrollRestoration = "manual";
document.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keepPlace());
speak().then(
  async () => {
    document.body.append(banner, content);
    await sendWaitingDrafts();
    addEventListener("hashchange", visit);
    visit();
  },
  (error) => document.body.append(alarm(error)),
);
