import { escapeHtml } from '../build/html.ts';

/** What a game finds around it, in the playground's frame and in a page of its own. */
export const PAGE_STYLE = `html, body { height: 100%; margin: 0 }
body { background: #2a1e2b; color: #fff4dc; font: 600 1rem ui-rounded, Quicksand, Nunito, "Trebuchet MS", system-ui, sans-serif }`;

/** Reads a game's first line, if that is `// Title: one sentence`. */
export function headingOf(code: string): { readonly title: string; readonly summary: string } {
  const [, title = '', summary = ''] = /^\/\/([^:\n]*):?(.*)/.exec(code.trimStart().slice(0, 300)) ?? [];
  return { title: title.trim().slice(0, 60) || 'Untitled game', summary: summary.trim() };
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** No escape means the same everywhere in JavaScript, so code that the HTML parser would misread is encoded whole. */
function scriptTag(code: string): string {
  const isMisread = /<\/script|\0/i.test(code) || (code.includes('<!--') && /<script/i.test(code));
  if (!isMisread) return `<script>\n${code}\n</script>`;
  return `<script src="data:text/javascript;charset=utf-8;base64,${toBase64(new TextEncoder().encode(code))}"></script>`;
}

/**
 * A game as an HTML page. With the text of skitter.js, the page needs no other file; without, it loads that from beside it.
 * The game comes first, where an author will look for it, and runs in an async function as it does in the playground.
 */
export function gamePage(code: string, library?: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(headingOf(code).title)}</title>
<style>
${PAGE_STYLE}
</style>
<body>
${scriptTag(`addEventListener('DOMContentLoaded', async () => {\n${code}\n});`)}
${library === undefined ? '<script src="skitter.js"></script>' : scriptTag(library)}
</body>
</html>
`;
}
