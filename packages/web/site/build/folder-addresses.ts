import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Connect, Plugin } from 'vite';

/** A page's addresses are relative to its folder, so `/critters` must become `/critters/`. */
const addSlash =
  (root: string): Connect.NextHandleFunction =>
  ({ url = '' }, response, next) => {
    const [, folder, query = ''] = url.match(/^(\/[\w-]+)(\?.*)?$/) ?? [];
    if (!folder || !existsSync(join(root, folder, 'index.html'))) return next();
    response.writeHead(302, { location: `${folder}/${query}` }).end();
  };

/** Lets Vite's servers find a page whose address lacks its last slash, as ordinary file servers do. */
export const folderAddresses = (): Plugin => ({
  name: 'folder-addresses',
  configureServer: ({ middlewares, config }) => void middlewares.use(addSlash(config.root)),
  configurePreviewServer: ({ middlewares, config }) => void middlewares.use(addSlash(config.root)),
});
