/**
 * The service worker, which lets the game start offline.
 *
 * All of a build but index.html lies in a folder that is named for its contents, so a page can
 * never mix two builds. The site's builder writes this one's folder and files in below.
 */

const BUILD = "$build";
const FILES = "$files".split(" ");
/** On a connection that gives no answer, the stored build starts after this long. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `${SITE} ${BUILD}`;

worker.addEventListener("install", (event) => event.waitUntil(storeThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === SITE || address === `${SITE}index.html`) {
    event.respondWith(newestPage(address));
  } else if (address.startsWith(`${SITE}${BUILD}/`)) {
    event.respondWith(caches.match(address).then((stored) => stored ?? fetch(event.request)));
  }
});

/** Whole or not at all: if a file fails, the older worker stays, with its own build. */
async function storeThisBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => `${BUILD}/${file}`));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${SITE} `));
  await Promise.all(others.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function newestPage(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const newest = await fetch(address, { cache: "no-cache", redirect: "manual", signal }).catch(
    () => undefined,
  );
  if (newest?.ok || newest?.type === "opaqueredirect") return newest;
  return (await caches.match(`${BUILD}/page.html`)) ?? Response.error();
}
