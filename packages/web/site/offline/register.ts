import { pageFiles } from './page-files.ts';

/** A worker cannot hand over while it is busy, so a page first loads what it needs at once. */
const SETTLE_MS = 2000;

/** Installs the service worker, and tells a new one which files this page is made of. It never reloads the page. */
async function register(): Promise<void> {
  // This code is built into the folder `assets`.
  const registration = await navigator.serviceWorker.register(
    new URL(/* @vite-ignore */ '../service-worker.js', import.meta.url),
  );
  const files = pageFiles();
  const offer = (): unknown => setTimeout(() => registration.waiting?.postMessage(files), SETTLE_MS);
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

// Browsers forbid service workers on plain HTTP and in some embedded pages. The site then plays online only.
addEventListener('load', () => register().catch((error) => console.warn('The site will not play offline.', error)));
