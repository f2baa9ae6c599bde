import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { escapeHtml } from './html.ts';

interface DocPage {
  /** Both are HTML. */
  readonly title: string;
  readonly content: string;
  /** Source files have pages too, but stay out of the list. */
  readonly isListed: boolean;
}

/** The files of the site's docs folder, by name. */
export interface Docs {
  readonly pages: Map<string, DocPage>;
  readonly images: Map<string, Uint8Array>;
}

/** The files that a link may publish. Each must be among the build's inputs in turbo.json. */
const PUBLIC = /^(README\.md$|LICENSE$|docs\/|packages\/(?!.*\b(node_modules|dist)\/))/;
const IMAGE = /\.(png|jpe?g|gif|webp|avif|svg)$/;
/** Begins with a scheme, a host or a fragment. */
const NOT_A_PATH = /^([a-z][a-z\d+.-]*:|\/\/|#)/i;

/** The folder is flat, so that one template serves every page. */
function nameOf(path: string): string {
  const name = path.replace(/^docs\//, '').replaceAll('/', '-');
  if (IMAGE.test(path)) return name;
  return path === 'README.md' ? 'index.html' : `${name.replace(/\.md$/, '')}.html`;
}

/** Renders the README and docs/*.md of a repository, and whatever they link to. A link that cannot be followed becomes text. */
export function renderDocs(root: string): Docs {
  const markdown = new Marked(gfmHeadingId());
  const docs: Docs = { pages: new Map(), images: new Map() };
  const isFile = (path: string): boolean => !!statSync(join(root, path), { throwIfNoEntry: false })?.isFile();
  const guides = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const paths = new Set(['README.md', ...guides.sort().map((name) => `docs/${name}`), 'LICENSE'].filter(isFile));

  const relink = (from: string, name: string, address: string): string => {
    if (NOT_A_PATH.test(address)) return `${name}="${address}"`;
    const [file, fragment] = address.split('#');
    const path = posix.join(file.startsWith('/') ? '.' : posix.dirname(from), decodeURI(file));
    if (!PUBLIC.test(path) || !isFile(path)) return '';
    paths.add(path);
    return `${name}="${encodeURI(nameOf(path))}${fragment ? `#${fragment}` : ''}"`;
  };

  // The set grows as links are found.
  for (const path of paths) {
    const bytes = readFileSync(join(root, path));
    if (IMAGE.test(path)) {
      docs.images.set(nameOf(path), bytes);
      continue;
    }
    const text = new TextDecoder().decode(bytes);
    const isListed = path.endsWith('.md');
    const html = isListed
      ? markdown.parse(text, { async: false })
      : `<h1>${escapeHtml(path)}</h1><pre>${escapeHtml(text)}</pre>`;
    const content = html
      .replace(/(?<=<(?:a|img) [^>]*)\b(href|src)="([^"]*)"/g, (_, name, address) => relink(path, name, address))
      // What scrolls sideways must be within reach of the keyboard.
      .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    const title = /<h1[^>]*>(.*?)<\/h1>/.exec(content)?.[1].replace(/<[^>]*>/g, '') || escapeHtml(path);
    docs.pages.set(nameOf(path), { title, content, isListed });
  }
  return docs;
}
