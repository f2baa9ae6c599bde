declare const URL: new (url: string, base: string) => { href: string };

// Two letters or more, so that a Windows drive is not taken for a scheme.
const scheme = /^[a-z][a-z\d+.-]+:/i;
const pathRoot = /^(?:\/\/[^/]+\/|[a-z]:\/|\/)/i;
const folderless = /^(data|blob):/i;

/** The last segment of a URL or path, without its query. */
export function fileName(url: string): string {
  const name = url.split('?')[0].split(/[\\/]/).at(-1) ?? '';
  return scheme.test(url) ? decodeURIComponent(name.split('#')[0]) : name;
}

/** Where `reference`, written inside the file at `base`, leads. A URL gives a URL, and a path gives a path. */
export function resolveReference(base: string, reference: string): string {
  if (scheme.test(reference)) return reference;
  const path = reference.replaceAll('\\', '/');
  if (folderless.test(base)) {
    throw new Error(`"${reference}" cannot be found from a data: or blob: URL. Serve both files from a folder.`);
  }
  // Editors write file names, in which % and # are ordinary characters.
  if (scheme.test(base)) return new URL(path.replace(/[%#]/g, encodeURIComponent), base).href;
  if (pathRoot.test(path)) return path;

  const basePath = base.split('?')[0].replaceAll('\\', '/');
  const root = pathRoot.exec(basePath)?.[0] ?? '';
  const segments: string[] = [];
  for (const segment of [...basePath.slice(root.length).split('/').slice(0, -1), ...path.split('/')]) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (!root) segments.push('..');
  }
  return root + segments.join('/');
}
