// Drafts. Whatever is typed goes to the record, and waits in the browser's storage until it has arrived there.
/* global html, labels, setup, ask, kept, keep, filledIn */
/* exported sendWaitingDrafts, drafted */

const WAITING = "waiting ";
/** After this long, typing goes on in a new version. */
const VERSION_MS = 3 * 60 * 1000;
/** An edit that removes more letters than this, or all of them, starts a new version. */
const MOST_ERASED = 20;
/** A browser sends only this much after its page has closed. */
const MOST_PARTING_LETTERS = 16000;
const PREVIEW_LETTERS = 40;

/** The names under which the browser keeps something. */
function keptNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith("banrye ") ? [key.slice("banrye ".length)] : []));
  } catch {
    return [];
  }
}

/** @param {string} name */
function forget(name) {
  try {
    localStorage.removeItem(`banrye ${name}`);
  } catch {
    // Then nothing was kept.
  }
}

/** @returns {Draft[]} */
const waitingDrafts = () => keptNames().flatMap((name) => (name.startsWith(WAITING) ? [kept(name, /** @type {Draft | null} */ (null)) ?? []].flat() : []));

/** @param {Draft} draft */
async function sendDraft(draft) {
  await ask("draft", { body: draft, keepalive: draft.text.length < MOST_PARTING_LETTERS });
  const name = WAITING + draft.version;
  if (kept(name, draft).at <= draft.at) forget(name);
}

/** Sends the drafts that have not arrived, and those of a banrye that kept drafts in the browser alone. */
async function sendWaitingDrafts() {
  for (const name of keptNames().filter((name) => /^(draft |earlier |input |spec$)/.test(name))) {
    /** @type {string | {text: string, language: string}} */
    const value = kept(name, "");
    const { text, language } = typeof value === "string" ? { text: value, language: "" } : value;
    // They have no time, so they come before all others.
    const draft = { version: crypto.randomUUID(), field: name.replace(/^earlier /, "draft "), at: name.startsWith("earlier ") ? 1 : 2, language, text };
    await sendDraft(draft).then(() => forget(name), () => {});
  }
  await Promise.allSettled(waitingDrafts().map(sendDraft));
}

/** A field's versions from before a time, the latest first. @param {string} field @param {number} [before] */
async function versionsOf(field, before) {
  /** @type {{drafts: Draft[], more: boolean}} */
  const { drafts, more } = await ask("drafts", { query: { field, before } }).catch(() => ({ drafts: [], more: false }));
  const waiting = before ? [] : waitingDrafts().filter((draft) => draft.field === field);
  return { drafts: [...waiting, ...drafts].sort((a, b) => b.at - a.at), more };
}

/** How many letters of `before` an edit has removed or replaced. @param {string} before @param {string} after */
function erased(before, after) {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** Puts a text in a text area so that Ctrl-Z takes it back. @param {HTMLTextAreaElement} area @param {string} text */
function replaceText(area, text) {
  area.focus();
  area.select();
  if (document.activeElement === area && document.execCommand(text ? "insertText" : "delete", false, text)) return;
  area.value = text;
  area.dispatchEvent(new Event("input"));
}

/** A list of a field's versions, which is read anew whenever it is about to open. @param {string} field @param {string} id @param {(draft: Draft) => void} choose */
function versionList(field, id, choose) {
  const list = html("select", { id, class: "versions", "aria-label": labels.earlierDrafts }, html("option", { value: "" }, labels.earlierDrafts));
  /** @type {Draft[]} */
  let listed = [];
  /** @param {number} [before] */
  const load = async (before) => {
    const { drafts, more } = await versionsOf(field, before);
    listed = [...(before ? listed : []), ...drafts.filter(({ text }) => text.trim())];
    const option = (/** @type {Draft} */ { version, at, text }) => {
      const when = at > 2 ? new Date(at).toLocaleString(setup.lang, { dateStyle: "short", timeStyle: "short" }) : "";
      return html("option", { value: version }, `${when} ${text.trim().replace(/\s+/g, " ").slice(-PREVIEW_LETTERS)}`);
    };
    list.replaceChildren(list.options[0], ...listed.map(option), ...(more ? [html("option", { value: "more" }, labels.showMore)] : []));
    list.hidden = listed.length < 2 && drafts.length < 2;
  };
  list.addEventListener("change", () => {
    const chosen = list.value;
    const draft = listed.find(({ version }) => version === chosen);
    list.value = "";
    if (chosen === "more") load(listed.at(-1)?.at);
    else if (draft) choose(draft);
  });
  list.hidden = true;
  return { list, load };
}

/**
 * Keeps what is typed into a text area, and shows its latest draft in it.
 * @param {HTMLTextAreaElement} area
 * @param {string} field What the record knows it by.
 * @param {{signal: AbortSignal, language?: HTMLSelectElement, onShown?: () => void, onTaking?: () => void, onFault?: (message: string) => void}} options
 */
async function drafted(area, field, { signal, language, onShown = () => {}, onTaking = () => {}, onFault = () => {} }) {
  /**
   * The version that is being typed, when it began, and the longest that it has been after something was added.
   * @type {{draft: Draft, began: number, longest: string} | null}
   */
  let typing = null;
  /** The latest draft that this tab knows of. @type {Draft | undefined} */
  let latest;
  /** False while the area shows a text from elsewhere. */
  let isDraftShown = true;
  let sending = Promise.resolve();

  /** Shows a text. It becomes a draft only when it is edited. @param {string} text @param {string} [name] Its language. */
  const show = (text, name) => {
    area.value = text;
    if (language && name && setup.languages.includes(name)) language.value = name;
    typing = null;
    isDraftShown = text === (latest?.text ?? "");
    onShown();
  };

  /** Stores a version's text. @param {Draft} draft @param {boolean} isNew */
  const store = (draft, isNew) => {
    latest = draft;
    keep(WAITING + draft.version, draft);
    // Of one version's saves that wait their turn, only the last is sent.
    const send = async () => {
      if (latest?.version === draft.version && latest !== draft) return;
      await sendDraft(draft).catch((error) => onFault(filledIn("draftIsLocal", error.message)));
      if (isNew) versions.load();
    };
    sending = sending.then(send);
  };

  const save = () => {
    const text = area.value;
    const now = () => Math.max(Date.now(), (latest?.at ?? 0) + 1);
    /** @param {string} before */
    const losesMuchOf = (before) => erased(before, text) > MOST_ERASED || (before.length > 1 && erased(before, text) === before.length);
    const previous = latest?.text ?? "";
    if (typing && losesMuchOf(previous)) {
      typing = null;
    } else if (typing && typing.longest.length > previous.length && (!text || typing.longest.length - text.length > MOST_ERASED)) {
      // Much was erased a letter at a time, so the version goes back to what it was before that.
      store({ ...typing.draft, at: now(), text: typing.longest }, false);
      typing = null;
    }
    const at = now();
    const goesOn = typing && at - typing.began < VERSION_MS ? typing : null;
    const draft = { version: goesOn?.draft.version ?? crypto.randomUUID(), field, at, language: language?.value ?? "", text };
    const longest = goesOn?.longest ?? "";
    typing = { draft, began: goesOn?.began ?? at, longest: text.length > previous.length && text.length > longest.length ? text : longest };
    isDraftShown = true;
    store(draft, !goesOn);
  };

  /** Makes a text the draft, in a version of its own. @param {string} text @param {string} [name] */
  const take = (text, name) => {
    onTaking();
    if (language && name && setup.languages.includes(name)) language.value = name;
    typing = null;
    replaceText(area, text);
    typing = null;
  };

  /** Shows what another tab has typed since. */
  const catchUp = async () => {
    const known = latest;
    const [newest] = (await versionsOf(field)).drafts;
    if (!newest || latest !== known || newest.at <= (known?.at ?? -1)) return;
    latest = newest;
    if (isDraftShown && !area.readOnly) show(newest.text, newest.language);
  };

  const versions = versionList(field, `${area.id}-earlier`, (draft) => take(draft.text, draft.language));
  area.addEventListener("input", save);
  language?.addEventListener("change", async () => {
    const chosen = language.value;
    await catchUp();
    language.value = chosen;
    if (isDraftShown && !area.readOnly) save();
    onShown();
  });
  area.addEventListener("blur", () => sending.then(() => versions.load()));
  addEventListener("focus", catchUp, { signal });
  addEventListener("pagehide", () => typing && sendDraft(typing.draft).catch(() => {}), { signal });
  await Promise.all([catchUp(), versions.load()]);
  return { show, take, showDraft: () => show(latest?.text ?? "", latest?.language), versions: versions.list };
}
