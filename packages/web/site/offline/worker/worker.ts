import { cacheNames, clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, matchPrecache, type PrecacheEntry, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { playgroundCache } from '../playground-cache.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build puts these lists in front of the worker. */
declare const SITE_FILES: PrecacheEntry[];
declare const PLAYGROUND_FILES: string[];

/** After this long, a poor connection counts as none. */
const PATIENCE_MS = 3000;

const fileOf = ({ origin, pathname }: URL): string => origin + pathname.replace(/\/$/, '/index.html');

precache(SITE_FILES);
clientsClaim();

const PLAYGROUND_CACHE = playgroundCache(self.registration.scope);
const playgroundFiles = PLAYGROUND_FILES.map((file) => self.registration.scope + file);

/** The editor is stored only for those who have opened the playground. For them, each version brings its own. */
async function storePlayground(): Promise<void> {
  if (await caches.has(PLAYGROUND_CACHE)) await (await caches.open(PLAYGROUND_CACHE)).addAll(playgroundFiles);
}

async function dropOldPlaygrounds(): Promise<void> {
  if (!(await caches.has(PLAYGROUND_CACHE))) return;
  const cache = await caches.open(PLAYGROUND_CACHE);
  for (const request of await cache.keys()) if (!playgroundFiles.includes(request.url)) await cache.delete(request);
}

self.addEventListener('install', (event) => event.waitUntil(storePlayground()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldPlaygrounds()));

// Files with a hash in their name never change. All installed versions share the cache, so a page finds its own
// chunks there, whether it is older or newer than this worker.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName: cacheNames.precache, ignoreVary: true })) ??
    (await caches.match(request, { cacheName: PLAYGROUND_CACHE, ignoreVary: true })) ??
    fetch(request),
);

// Pages and the pet's data come from the server whenever it answers, so that the next load shows any change.
registerRoute(
  ({ url }) => !!getCacheKeyForURL(fileOf(url)),
  async ({ request, url, event }) => {
    const file = fileOf(url);
    const fresh = fetch(request, { cache: 'no-cache' });
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fresh.catch(() => undefined), late]);
    if (!response || response.status >= 500) return (await matchPrecache(file)) ?? fresh;
    // An owner can edit data without a build. A page is not kept in this way, since its chunks may not be here yet.
    if (response.ok && file.endsWith('.json')) {
      const copy = response.clone();
      event.waitUntil(caches.open(cacheNames.precache).then((cache) => cache.put(`${getCacheKeyForURL(file)}`, copy)));
    }
    return response;
  },
);

/**
 * Taking over deletes the files of other versions, so a new worker waits while any tab could need them. It need not wait
 * for a lone page that is made of this version's own files.
 */
async function takeOverIfSafe(pageFiles: readonly string[]): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  const isOurs = (file: string): boolean => !!getCacheKeyForURL(file) || playgroundFiles.includes(file);
  if (tabs.length === 1 && !self.registration.installing && pageFiles.every(isOurs)) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfSafe(event.data)));
