import { pageFiles } from './page-files.ts';
import { playgroundCache } from './playground-cache.ts';

/** Stores this page's scripts and styles. The page does it itself, since a first visit has no service worker yet. */
export async function keepPlayground(): Promise<void> {
  const cache = await caches.open(playgroundCache(new URL('../', location.href).href));
  for (const file of pageFiles()) if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
}
