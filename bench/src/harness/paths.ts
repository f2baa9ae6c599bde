import { fileURLToPath } from 'node:url';

/** A path from the root of the repository. This file runs from bench/dist/node/harness. */
export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const SITE_FOLDER = fromRoot('packages/web/site/dist');
