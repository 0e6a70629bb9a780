// Follows the service worker and the browser's install offer, for web/browser/offline.py.
// It is JavaScript because the offer can come, and "Try again" be needed, before Python is up.

const link = (rel) => document.querySelector(`link[rel="${rel}"]`)?.href;
const singleFileUrl = link("alternate");

const BUILD_MARK = 'name="swapsolve-build"';

let workers;
try {
  // The single file has no service worker, and a browser that blocks storage throws here.
  if (singleFileUrl) workers = navigator.serviceWorker;
} catch {}

let installOffer;

export const offline = {
  state: "unavailable",
  canInstall: false,
  originKind: !singleFileUrl ? "file" : isSecureContext ? "web" : "lan",
  onChange() {},
  applyUpdate: reloadNewest,
  install() {
    installOffer?.prompt();
    keepOffer(undefined);
  },
  async fetchSingleFile() {
    const response = await fetch(singleFileUrl);
    const text = await response.text();
    // A school's sign-in page can answer in its place.
    if (!response.ok || !text.includes(BUILD_MARK)) throw new Error("That is not the game.");
    return new File([text], singleFileUrl.split("/").pop(), { type: "text/html" });
  },
};

function change(fields) {
  if (Object.keys(fields).every((name) => offline[name] === fields[name])) return;
  Object.assign(offline, fields).onChange();
}

function keepOffer(offer) {
  installOffer = offer;
  change({ canInstall: Boolean(offer) });
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  keepOffer(event);
});
addEventListener("appinstalled", () => keepOffer(undefined));

const runningVersion = document.querySelector(`meta[${BUILD_MARK}]`).content;

/** Asks a service worker to make sure that it holds every file. Gives its version if it does. */
function savedVersion(worker) {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("check", [channel.port2]);
  });
}

async function stateOf({ installing, waiting, active }) {
  const newest = active && (waiting ?? active);
  const version = newest && (await savedVersion(newest));
  if (version === runningVersion) return "ready";
  if (installing || (waiting && !active)) return "saving";
  return version ? "update" : "unavailable";
}

export async function saveForOffline() {
  if (!workers) return;
  change({ state: "saving" });
  const registration = await workers.register("sw.js").catch(() => workers.getRegistration()).catch(() => null);
  if (!registration) return change({ state: "unavailable" });

  let latest;
  async function refresh() {
    registration.installing?.addEventListener("statechange", refresh);
    const asked = (latest = stateOf(registration));
    const state = await asked;
    if (asked === latest) change({ state });
  }
  registration.addEventListener("updatefound", refresh);
  workers.addEventListener("controllerchange", refresh);
  // An installed game can stay open for weeks. A failed look is tried again the next time.
  const lookForUpdate = () => registration.update().catch(() => {});
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  await refresh();
}

/** Reloads the page, on the waiting update if there is one. */
export async function reloadNewest() {
  const waiting = (await workers?.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("take-over");
}
