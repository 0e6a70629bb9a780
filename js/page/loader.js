// Drives #loader. Its words are in index.html, and css/shell/loader.css picks which to show.

const root = document.documentElement;
const loader = document.getElementById("loader");
const PATIENCE_MS = 30_000;
let watchdog;

/** A failure that has its own message in index.html. */
export class Trouble extends Error {
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** Moves the bar. Progress also takes back the time-out, which a failed start would never end. */
export function showProgress(fraction) {
  loader.querySelector("progress").value = fraction;
  if (root.dataset.trouble === "slow") delete root.dataset.trouble;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => showTrouble(new Trouble("slow", "")), PATIENCE_MS);
}

/** Shows the first failure: later ones follow from it. */
export function showTrouble(error) {
  if ("ready" in root.dataset || (root.dataset.trouble ?? "slow") !== "slow") return;
  root.dataset.trouble = error instanceof Trouble ? error.kind : "crashed";
  loader.querySelector("pre").textContent = error?.message ?? error;
}

export function onRetry(retry) {
  loader.querySelector("button").addEventListener("click", retry);
}

/** Resolves, and takes the loader away, when Python marks the page as ready. */
export const ready = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    clearTimeout(watchdog);
    delete root.dataset.trouble;
    loader.hidden = true;
    resolve();
  });
  observer.observe(root, { attributeFilter: ["data-ready"] });
});
