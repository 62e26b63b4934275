// The service worker: keeps one release of the site for when the server cannot be reached.
//
// The server appends a call to `serve`. A new release fills a cache of its own, and takes over only once no
// page of the old one is open, so an upgrade neither interrupts play nor mixes files.

/** @typedef {{name: string, version: string, language: string, files: string[], pages: string[], charts: Record<string, number>}} Release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE_PREFIX = `atlas ${scope} `;
// In a tunnel a request hangs rather than fails.
const PATIENCE_MS = 3000;
const DAYS_EITHER_WAY = 7;

/** @param {Release} release */
// biome-ignore lint/correctness/noUnusedVariables: the server appends the call.
function serve(release) {
  const cacheName = CACHE_PREFIX + release.name;
  const kept = (/** @type {string} */ path) =>
    caches.match(new URL(path, scope), { cacheName, ignoreVary: true });

  /** No copy may outlast the player's language, so this worker goes with them. @param {Response} page */
  async function unlessOtherLanguage(page) {
    const language = page.headers.get("Content-Language") ?? release.language;
    if (language === release.language || !page.headers.has("Atlas-Release")) return page;
    await worker.registration.unregister();
    for (const name of await caches.keys())
      if (name.startsWith(CACHE_PREFIX) || name === "atlas-charts") await caches.delete(name);
    return page;
  }

  /** @param {Request} request @param {Promise<Response | undefined>} copy */
  const newest = (request, copy) =>
    freshOr(request.mode === "navigate" ? fetch(request).then(unlessOtherLanguage) : fetch(request), copy);

  /** A kept chart, in the shell of the page that shows it. @param {URL} url @param {string} path */
  async function keptChart(url, path) {
    const kind = path.startsWith("rooms/") ? "/room" : path.endsWith("/review") ? "/review" : "";
    const chart = await (await anyCopy(kind === "/room" ? path : addressOfChart(url, path)))?.text();
    const shell = chart && (await kept(`internal/shells/${JSON.parse(chart).game}${kind}`));
    if (!shell) return;
    const attribute = ` data-chart="${chart.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": shell.headers.get("Content-Security-Policy") ?? "",
      "X-Frame-Options": "DENY",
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
  // Each page asks, since the days move on. See site/offline.js.
  let stocking = Promise.resolve();
  worker.addEventListener("message", (event) => {
    stocking = stocking.then(() => stock(`${cacheName} ahead`, release)).catch(() => {});
    event.waitUntil(stocking);
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    const path = request.url.slice(scope.length).replace(/\/?([?#].*)?$/, "") || "./";
    const [, game, number] = /^(\w+)\/([1-9]\d*)$/.exec(path) ?? [];

    // No copy may be framed, so none can stand in for this page.
    if (path === "embed") return;
    if (path.startsWith("static/")) {
      // The address names the content, so any release's copy is the right one.
      event.respondWith(caches.match(request, { ignoreVary: true }).then((copy) => copy ?? fetch(request)));
    } else if (Number(number) <= release.charts[game]) {
      event.respondWith(newest(request, kept(`internal/shells/${game}`)));
    } else if (release.pages.includes(path)) {
      event.respondWith(
        request.mode === "navigate" ? newest(request, kept(path)) : keptOr(request, kept(path)),
      );
    } else if (/^internal\/(dailies|weeklies)\//.test(path)) {
      event.respondWith(newest(request, anyCopy(path)));
    } else if (request.mode === "navigate" && !path.startsWith("api/")) {
      const page = newest(request, keptChart(new URL(request.url), path)).then(unlessProxyFailed);
      event.respondWith(page.catch(() => keptOr(request, kept("internal/offline"))));
    }
  });
}

/** @param {string} path */
const anyCopy = (path) => caches.match(new URL(path, scope), { ignoreVary: true });

/** @param {string} language @param {URL | string} url @param {AbortSignal} [signal] */
const fetchIn = (language, url, signal) => fetch(url, { headers: { "Accept-Language": language }, signal });

/** The date where the player is, so many days from today. */
function dayFromNow(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** The spelling that a chart is kept under. @param {URL} url @param {string} path */
function addressOfChart({ search, searchParams }, path) {
  if (search.startsWith("?link=")) {
    const key = search
      .slice("?link=".length)
      .replace(/&(title|author)=.*/, "")
      .replaceAll(/%2F/gi, "/")
      .replace(/.*(\?|%3F)/i, "");
    return `${path.replace(/\w+\/review$/, "play")}?link=${key}`;
  }
  const when = ["date", "week"].find((name) => searchParams.has(name));
  if (when) return `${path}?${when}=${searchParams.get(when)}`;
  const [, game] = /^(\w+)\/weekly$/.exec(path) ?? [];
  return game ? `internal/weeklies/${game}/${dayFromNow()}` : `${path}?date=${dayFromNow()}`;
}

/**
 * Fetches the charts of the days around today, and every chart's logical path. Those of other days go.
 * @param {string} cacheName @param {Release} release
 */
async function stock(cacheName, { charts, version, language }) {
  const cache = await caches.open(cacheName);
  const wanted = new Set();
  /** Undefined if the server has no such thing. @param {string} path @param {Response} [known] */
  async function keep(path, known) {
    const url = new URL(path, scope);
    wanted.add(url.href);
    const copy = await cache.match(url, { ignoreVary: true });
    if (copy) return copy;
    const response = known ?? (await fetchIn(language, url, AbortSignal.timeout(10 * PATIENCE_MS)));
    // A captive portal's page must not be kept as a chart.
    if (!response.ok || !response.headers.has("Atlas-Release")) return;
    if (response.headers.get("Content-Language") !== language) return;
    await cache.put(url, response.clone());
    return response;
  }
  /** @param {string} path */
  async function keepChart(path) {
    const response = await keep(path);
    const chart = await response?.clone().json();
    if (!chart) return;
    for (const alias of [chart.path, `play?link=${chart.key}`]) await keep(alias, response?.clone());
    await keep(`internal/path?key=${chart.key}`);
  }

  // The nearest days come first, in case the network does not last.
  for (let days = 0; days <= DAYS_EITHER_WAY; days++)
    for (const game of Object.keys(charts)) {
      for (const day of new Set([days, -days]))
        await keepChart(`internal/dailies/${game}/${dayFromNow(day)}`);
      await keepChart(`internal/weeklies/${game}/${dayFromNow(days)}`);
      await keep(`internal/data/${version}/paths/${game}`);
    }
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** All of the release or none of it. @param {string} cacheName @param {Release} release */
async function fill(cacheName, release) {
  const cache = await caches.open(cacheName);
  await cache.addAll(release.files);
  const keep = async (/** @type {string} */ path) => {
    const response = await fetchIn(release.language, path);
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

/** Once the server has let one page wait, the next do not wait so long. */
const server = { isStalled: false };

/** @param {Promise<Response>} fresh @param {Promise<Response | undefined>} copy */
async function freshOr(fresh, copy) {
  const answer = fresh.then(unlessProxyFailed).then((response) => {
    server.isStalled = false;
    return response;
  });
  /** @type {Promise<undefined>} */
  const impatience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS / (server.isStalled ? 10 : 1)));
  const inTime = await Promise.race([answer.catch(() => undefined), impatience]);
  if (inTime) return inTime;
  server.isStalled = true;
  // With no copy, a page that is merely slow is waited for.
  const isAlive = () => fetch("healthz", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return (await copy) ?? Promise.race([fresh, isAlive().then(() => fresh)]);
}

/** @param {Request} request @param {Promise<Response | undefined>} copy */
const keptOr = async (request, copy) => (await copy) ?? fetch(request);

/** A proxy's own error page means that the server behind it is away. @param {Response} response */
function unlessProxyFailed(response) {
  if (response.status >= 500 && !response.headers.has("Atlas-Release"))
    throw new Error("The server is away.");
  return response;
}
