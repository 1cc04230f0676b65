// Keeps the site's files for offline use.
//
// Each version's files are in a folder of their own, and its `index.html` is part of this script. So
// a page never gets another version's file, and one that is open goes on with those that it has.

/**
 * `cargo xtask site` fills this in.
 * @type {{folder: string, page: string, files: string[], tools: string}}
 */
const SITE = JSON.parse("{}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on the same host have caches of their own. */
const PREFIX = `baldosa ${scope} `;
const CACHE = PREFIX + SITE.folder;
/** Pyodide and CodeMirror are kept once they have been used, for as long as they do not change. */
const TOOLS_PREFIX = `baldosa-tools ${scope} `;
const TOOLS_CACHE = TOOLS_PREFIX + SITE.tools;

async function install() {
  await (await caches.open(CACHE)).addAll(SITE.files);
  await worker.skipWaiting();
}

/**
 * Deletes earlier versions, unless another page that may still need one is open.
 * @param {string} newPage The id of the page that is being opened.
 */
async function deleteOldVersions(newPage) {
  // Until the new page exists, the one that it replaces is still listed.
  await worker.clients.get(newPage);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== newPage && url.startsWith(scope))) return;
  // Caches are listed oldest first, and a newer version may be filling its own just now.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function cachedOrFetched(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function cachedTool(request) {
  const cache = await caches.open(TOOLS_CACHE);
  const cached = await cache.match(request, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request, { cache: "no-cache" });
  // With no room to keep it, it still works while the site is online.
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(TOOLS_PREFIX) && name !== TOOLS_CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request, resultingClientId } = event;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(new Response(SITE.page, { headers: { "content-type": "text/html" } }));
    event.waitUntil(deleteOldVersions(resultingClientId));
  } else if (path.startsWith("app-")) event.respondWith(cachedOrFetched(request));
  else if (/^(pyodide|codemirror)\//.test(path)) event.respondWith(cachedTool(request));
});
