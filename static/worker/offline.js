// The service worker: keeps one release of the site for when the server cannot be reached.
//
// The server appends a call to `serve`. A new release fills a cache of its own, and takes over only once no
// page of the old one is open, so an upgrade neither interrupts play nor mixes files.

/** @typedef {{name: string, files: string[], pages: string[], charts: Record<string, number>}} Release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE_PREFIX = `atlas ${scope} `;
// In a tunnel a request hangs rather than fails.
const PATIENCE_MS = 3000;

/** @param {Release} release */
// biome-ignore lint/correctness/noUnusedVariables: the server appends the call.
function serve(release) {
  const cacheName = CACHE_PREFIX + release.name;
  const kept = (/** @type {string} */ path) =>
    caches.match(new URL(path, scope), { cacheName, ignoreVary: true });

  /** A chart that a page has kept (see site/offline.js), in the shell of its game or of a room. @param {URL} url */
  async function keptChart(url) {
    const isRoom = url.href.startsWith(`${scope}rooms/`);
    const copy = await caches.match(isRoom ? url.origin + url.pathname : addressOfChart(url), {
      cacheName: "atlas-charts",
    });
    const chart = await copy?.text();
    const shell = chart && (await kept(`internal/shells/${JSON.parse(chart).game}${isRoom ? "/room" : ""}`));
    if (!shell) return;
    const attribute = ` data-chart="${chart.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": shell.headers.get("Content-Security-Policy") ?? "",
    };
    return new Response(
      (await shell.text()).replace("<main", (tag) => tag + attribute),
      { headers },
    );
  }

  worker.addEventListener("install", (event) => event.waitUntil(fill(cacheName, release)));
  worker.addEventListener("activate", (event) =>
    event.waitUntil(dropOlderThan(cacheName).then(() => worker.clients.claim())),
  );
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    const path = request.url.slice(scope.length).replace(/\/?([?#].*)?$/, "") || "./";
    const [, game, number] = /^(\w+)\/([1-9]\d*)$/.exec(path) ?? [];

    if (path.startsWith("static/")) {
      // The address names the content, so any release's copy is the right one.
      event.respondWith(caches.match(request, { ignoreVary: true }).then((copy) => copy ?? fetch(request)));
    } else if (Number(number) <= release.charts[game]) {
      event.respondWith(freshOr(request, kept(`internal/shells/${game}`)));
    } else if (release.pages.includes(path)) {
      event.respondWith(
        request.mode === "navigate" ? freshOr(request, kept(path)) : keptOr(request, kept(path)),
      );
    } else if (request.mode === "navigate" && !path.startsWith("api/")) {
      const page = freshOr(request, keptChart(new URL(request.url))).then(unlessProxyFailed);
      event.respondWith(page.catch(() => keptOr(request, kept("internal/offline"))));
    }
  });
}

/** The spelling that a page keeps a chart under. @param {URL} url */
function addressOfChart({ origin, pathname, search, searchParams }) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const link =
    search.startsWith("?link=") &&
    search
      .slice("?link=".length)
      .replace(/&(title|author)=.*/, "")
      .replaceAll(/%2F/gi, "/")
      .replace(/.*(\?|%3F)/i, "");
  const when = searchParams.has("week")
    ? `week=${searchParams.get("week")}`
    : `date=${searchParams.get("date") ?? today}`;
  const query = link ? `link=${link}` : when;
  return `${origin}${pathname}?${query}`;
}

/** All of the release or none of it. @param {string} cacheName @param {Release} release */
async function fill(cacheName, release) {
  const cache = await caches.open(cacheName);
  await cache.addAll(release.files);
  const keep = async (/** @type {string} */ path) => {
    const response = await fetch(path);
    // The server may be upgraded on the way, or one of its replicas may be behind.
    if (!response.ok || response.headers.get("Atlas-Release") !== release.name)
      throw new Error(`Stale: ${path}`);
    await cache.put(path, response);
  };
  await Promise.all(release.pages.map(keep));
}

/** Caches are listed oldest first, and a later one may be filling now. @param {string} cacheName */
async function dropOlderThan(cacheName) {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
}

/** @param {Request} request @param {Promise<Response | undefined>} copy */
async function freshOr(request, copy) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const impatience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const inTime = await Promise.race([fresh.then(unlessProxyFailed).catch(() => undefined), impatience]);
  return inTime ?? (await copy) ?? fresh;
}

/** @param {Request} request @param {Promise<Response | undefined>} copy */
const keptOr = async (request, copy) => (await copy) ?? fetch(request);

/** A proxy's own error page means that the server behind it is away. @param {Response} response */
function unlessProxyFailed(response) {
  if (response.status >= 500 && !response.headers.has("Atlas-Release"))
    throw new Error("The server is away.");
  return response;
}
