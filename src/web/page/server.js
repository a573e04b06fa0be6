// Asking the server, and what the browser keeps between visits.
/* global html, labels */
/* exported setup, ask, perform, kept, keep, filledIn, alarm, linkTo, button, choice */

const token = new URLSearchParams(location.search).get("token") ?? "";
/** @type {Start} */
const setup = { lang: "", labels: {}, languages: [], extensions: {}, folder: null, firstCollection: "" };

/** @template T @param {string} name @param {T} otherwise @returns {T} */
function kept(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`banrye ${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
function keep(name, value) {
  try {
    localStorage.setItem(`banrye ${name}`, JSON.stringify(value));
  } catch {
    // A browser may keep nothing, or be full. The page works on without.
  }
}

/** @typedef {{query?: Record<string, string | number | boolean | null | undefined>, body?: unknown, signal?: AbortSignal, keepalive?: boolean}} Asking */

/** An answer that is no refusal. @param {string} path @param {Asking} asking */
async function send(path, { query = {}, body, signal, keepalive }) {
  const given = Object.entries({ token, lang: setup.lang || kept("lang", ""), ...query }).filter(([, value]) => value);
  const content = body instanceof Blob ? { body } : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const posting = body === undefined ? {} : { method: "POST", ...content };
  const address = `/api/${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  const response = await fetch(address, { ...posting, signal, keepalive }).catch((error) => Promise.reject(signal?.aborted ? error : new Error(labels.gone)));
  if (response.ok) return response;
  throw new Error(response.headers.get("Content-Type") === "application/json" ? (await response.json()).error.message : await response.text());
}

/** @param {string} path @param {Asking} asking */
const ask = async (path, asking = {}) => (await send(path, asking)).json();

/** Does a job, and tells of it meanwhile. Aborting the signal ends it. @param {string} path @param {unknown} work @param {AbortSignal} signal @param {(news: Progress) => void} hear @returns {Promise<Done>} */
async function perform(path, work, signal, hear = () => {}) {
  const reader = (await send(path, { body: work, signal })).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const part = await reader?.read().catch((error) => (signal.aborted ? Promise.reject(error) : undefined));
    if (!part?.value) throw new Error(labels.gone);
    const lines = (unread + part.value).split("\n");
    unread = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.error) throw new Error(news.error.message);
      if (!news.job && !news.progress && !news.soFar) return news;
      hear(news);
    }
  }
}

/** A label with its number or name. @param {string} label @param {number | string} fact */
const filledIn = (label, fact) => labels[label].replace("#", () => fact.toLocaleString());

/** @param {unknown} error */
const alarm = (error) => html("pre", { class: "alarm", role: "alert" }, error instanceof Error ? error.message : String(error));

/** The address of a problem's page, or for none that of one's own. @param {string | null} handle @param {Record<string, string>} more */
const linkTo = (handle, more = {}) => `#${new URLSearchParams({ ...(handle ? { problem: handle } : { page: "own" }), ...more })}`;

/** @param {string} label @param {() => void} action @param {Attributes} attributes */
function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", class: "worded", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id @param {string} label @param {string[][]} options Each a value and its words. @param {string | null} value */
function choice(id, label, options, value) {
  const made = html("select", { id, "aria-label": label }, ...options.map(([value, words]) => html("option", { value }, words)));
  if (options.some(([option]) => option === value)) made.value = value ?? "";
  return made;
}
