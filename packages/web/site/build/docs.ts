import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { generatedFiles } from './generated-files.ts';
import { fill } from './html.ts';
import { type Docs, renderDocs } from './render-docs.ts';

const REPOSITORY = join(import.meta.dirname, '../../../..');
const TEMPLATE = 'docs/index.html';

function pageHtml(template: string, { pages }: Docs, name: string): string {
  const links = [...pages]
    .filter(([, { isListed }]) => isListed)
    .map(
      ([other, { title }]) =>
        `<a href="${encodeURI(other)}"${other === name ? ' aria-current="page"' : ''}>${title}</a>`,
    );
  const { title = 'Contents', content = '' } = pages.get(name) ?? {};
  return fill(template, { title, content, pages: links.join('') });
}

/** Makes the repository's README and docs into pages of the site, each a copy of the template that Vite has processed. */
export function docs(): Plugin[] {
  const pages: Plugin = {
    name: 'docs',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const index = bundle[TEMPLATE] as { source: string };
        const template = index.source;
        const rendered = renderDocs(REPOSITORY);
        index.source = pageHtml(template, rendered, 'index.html');
        for (const name of rendered.pages.keys()) {
          if (name === 'index.html') continue;
          this.emitFile({ type: 'asset', fileName: `docs/${name}`, source: pageHtml(template, rendered, name) });
        }
      },
    },
    configureServer(server) {
      server.watcher.add(['README.md', 'docs'].map((path) => join(REPOSITORY, path)));
      server.watcher.on('change', (path) => path.endsWith('.md') && server.ws.send({ type: 'full-reload' }));
      server.middlewares.use('/docs/', ({ url = '' }, response, next) => {
        const name = decodeURIComponent(url.slice(1).split('?')[0]) || 'index.html';
        const rendered = renderDocs(REPOSITORY);
        if (name !== 'index.html' && !rendered.pages.has(name)) return next();
        server
          .transformIndexHtml(`/${TEMPLATE}`, readFileSync(join(server.config.root, TEMPLATE), 'utf8'))
          .then((template) => response.setHeader('content-type', 'text/html').end(pageHtml(template, rendered, name)))
          .catch(next);
      });
    },
  };
  return [pages, generatedFiles('docs', () => renderDocs(REPOSITORY).images)];
}
