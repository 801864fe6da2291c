// Keeps the arcade for offline use.
//
// The scripts are in index.html, which names the program by a folder that is the release's own. So whichever page is
// served, from the network or from here, it can only ever load code of its own release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = "@release@";
const files = ["./", `${release}/afterflash.wasm`, "manifest.json", "icon.svg", "icon.png"];
// Other sites may share this origin.
const cachePrefix = `afterflash ${worker.registration.scope} `;
const cacheName = cachePrefix + release;
const patienceMs = 3000;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(release)) throw new Error("the site is between two releases");
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's page if it comes promptly, so that an update shows on the next visit.
 * @param {Request} request
 */
async function servePage(request) {
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(patienceMs) };
  const fresh = await fetch(request, options).catch(() => undefined);
  return fresh?.ok ? fresh : ((await caches.match("./", { cacheName })) ?? fresh ?? Response.error());
}

/** @param {Request} request */
async function serveFile(request) {
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && (name === "" || name === "index.html")) event.respondWith(servePage(request));
  else if (files.includes(name)) event.respondWith(serveFile(request));
});
