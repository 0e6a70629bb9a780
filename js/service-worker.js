// Keeps one whole version of the game for use with the network off.
// The build puts VERSION and FILES (each path with its integrity hash) in front of this.

const SCOPE = self.registration.scope;
// Other sites may share this origin, as all of one person's GitHub Pages do.
const PREFIX = `swapsolve ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const PAGE = "./";

async function fetchPage() {
  const response = await fetch(PAGE, { cache: "reload" });
  // Not an integrity check, as some hosts add to the HTML that they serve.
  const text = await response.text();
  if (!response.ok || !text.includes(VERSION) || !text.includes("</html>")) {
    throw new Error("The page is not this version's.");
  }
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fetchFile(path) {
  const integrity = FILES[path];
  const get = (cache) => fetch(path, { integrity, cache });
  // A path holds its file's hash, so an older version's copy is the same file.
  return (await caches.match(path)) ?? get("default").catch(() => get("reload"));
}

/** Saves whatever is not saved yet. It fails unless the whole version is then in the cache. */
async function saveAll() {
  const cache = await caches.open(CACHE);
  const save = async (path, get) => (await cache.match(path)) ?? cache.put(path, await get(path));
  await Promise.all(Object.keys(FILES).map((path) => save(path, fetchFile)));
  await save(PAGE, fetchPage);
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request, path) {
  const cache = await caches.open(CACHE);
  if (path !== PAGE && request.cache === "reload") {
    // The loader asks like this for a file that it found damaged.
    await cache.delete(path);
  } else if (path.endsWith(".wasm")) {
    // Chrome uses its stored machine code only with the copy in the HTTP cache.
    const options = { cache: "only-if-cached", mode: "same-origin" };
    const compiled = await fetch(path, options).catch(() => null);
    if (compiled?.ok) return compiled;
  }
  const saved = await cache.match(path, { ignoreVary: true });
  return saved ?? fetch(request);
}

// If this fails or is interrupted, the browser keeps the old worker, and so the old version.
self.addEventListener("install", (event) => event.waitUntil(saveAll()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "check") {
    const reply = (version) => event.ports[0].postMessage(version);
    event.waitUntil(saveAll().then(() => reply(VERSION), () => reply(null)));
  }
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const [path] = request.url.slice(SCOPE.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(answer(request, PAGE));
  else if (Object.hasOwn(FILES, path)) event.respondWith(answer(request, path));
});
