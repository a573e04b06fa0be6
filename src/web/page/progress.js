// A job's progress, with the button that stops it.
/* global html, labels, ask, perform, button */
/* exported jobBar */

/** One job at a time has the bar, and ends the one before it. @param {AbortSignal} signal */
function jobBar(signal) {
  const words = html("span", { id: "progress-words", role: "status" });
  const bar = html("progress", { "aria-label": labels.result });
  let stop = () => {};
  let running = new AbortController();
  const root = html("div", { id: "status", hidden: "" }, bar, words, button(labels.stop, () => stop(), { id: "stop" }));
  signal.addEventListener("abort", () => running.abort());
  document.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && !root.hidden && stop(), { signal });

  const takeTurn = () => {
    running.abort();
    const own = (running = new AbortController());
    let job = 0;
    let isStopped = false;
    // A search that is stopped still reports the best so far.
    stop = () => {
      isStopped = true;
      if (job) ask("stop", { body: { id: job } }).catch(() => {});
      else own.abort();
    };
    root.hidden = false;
    words.textContent = "";
    bar.removeAttribute("value");
    return {
      isStopped: () => isStopped,
      /** @param {string} path @param {unknown} work @param {(done: Done) => void} [onPart] */
      perform(path, work, onPart) {
        job = 0;
        return perform(path, work, own.signal, (news) => {
          job = news.job ?? job;
          if (news.soFar) return onPart?.(news.soFar);
          words.textContent = news.progress ?? "";
          if (news.share) bar.value = news.share;
          else bar.removeAttribute("value");
        });
      },
      /** False if another job has taken its place. */
      end() {
        const isCurrent = own === running && !signal.aborted;
        if (isCurrent) root.hidden = true;
        return isCurrent;
      },
    };
  };
  return { root, takeTurn };
}
