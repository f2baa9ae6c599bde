import { extname } from 'node:path';
import type { Plugin } from 'vite';

const TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Adds files to the site under fixed names. The development server makes them again for each request. */
export function generatedFiles(folder: string, make: () => Map<string, Uint8Array>): Plugin {
  return {
    name: `generated-files:${folder}`,
    generateBundle() {
      for (const [name, source] of make()) this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}/`, ({ url = '' }, response, next) => {
        const name = decodeURIComponent(url.slice(1).split('?')[0]);
        const source = make().get(name);
        if (!source) return next();
        response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(source);
      });
    },
  };
}
