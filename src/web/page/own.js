// A problem of one's own.
/* global html, labels, partsForm, desk, bench */
/* exported ownPage */

/** @param {Visit} visit @returns {Promise<Opened>} */
async function ownPage(visit) {
  const form = await partsForm({}, visit.signal);
  const work = await desk({ draft: "own", can: { judge: true, run: true, find: true, why: true }, target: () => ({ own: form.parts() }) }, visit);
  const about = html("section", { class: "card" }, html("h1", {}, labels.own), html("p", { class: "aside" }, labels.ownAbout), form.about);
  return { title: labels.own, page: bench([about, form.reference], work), focus: form.statement, onShown: work.resume };
}
