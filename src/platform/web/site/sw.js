// Keeps the arcade for offline use. The page holds all of its code, so old and new never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = "@release@";
const files = ["manifest.json", "icon.svg", "icon.png", "tab-icon.png"];
// Other sites may share this origin.
const cachePrefix = `afterflash ${worker.registration.scope} `;
const cacheName = cachePrefix + release;
const patienceMs = 3000;

/** @param {string} address */
function nameOf(address) {
  const { scope } = worker.registration;
  return address.startsWith(scope) ? address.slice(scope.length).split(/[?#]/)[0] : address;
}

/** @param {string} address */
const isPage = (address) => ["", "index.html"].includes(nameOf(address));

/**
 * Returns whether the page kept is this release. It names that at its end, so one that is half uploaded is not.
 * @param {Cache} cache
 * @param {Promise<Response>} download
 */
async function keepPage(cache, download) {
  await cache.put("./", await download);
  // Read back, because a blob of the download would be a second copy in memory.
  const page = await (await cache.match("./"))?.blob();
  return (await page?.slice(-10_000).text())?.includes(release);
}

async function install() {
  const cache = await caches.open(cacheName);
  // The browser has just downloaded the page, but knows it only by the address of that visit.
  const visits = await worker.clients.matchAll({ includeUncontrolled: true });
  const visited = visits.find(({ url }) => isPage(url))?.url ?? "./";
  const isKept =
    (await keepPage(cache, fetch(visited, { cache: "force-cache" }))) ||
    (await keepPage(cache, fetch("./", { cache: "no-cache" })));
  if (!isKept) throw new Error("the site is between two releases");
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Waits for all of it. The copy also forgets any redirect, for which a browser would refuse it as a page.
 * @param {Response} response
 */
const whole = async (response) => new Response(await response.blob(), response);

/**
 * The network's page if all of it comes promptly, so that an update shows on the next visit.
 * @param {Request} request
 */
async function servePage(request) {
  const kept = await caches.match("./", { cacheName });
  if (!kept) return fetch(request);
  try {
    const fresh = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(patienceMs) });
    return await whole(fresh.ok ? fresh : kept);
  } catch {
    return whole(kept);
  }
}

/** @param {Request} request */
async function serveFile(request) {
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && isPage(request.url)) event.respondWith(servePage(request));
  else if (files.includes(nameOf(request.url))) event.respondWith(serveFile(request));
});
