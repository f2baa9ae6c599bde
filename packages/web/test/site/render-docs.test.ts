import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { renderDocs } from '../../site/build/render-docs.ts';

test('links and images lead to the published files, and examples stay as written', () => {
  const root = mkdtempSync(join(tmpdir(), 'skitter-docs-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'README.md':
      '# Hello `you`\n[a](docs/loop.md#the-tick) ![b](docs/images/my%20shot.png) [c](https://example.com/x.md)',
    'docs/loop.md':
      '\ufeff# Loop\r\n## The tick\r\n[d](../README.md) [e](../packages/a.ts) [f](../.env) `<a href="x.md">`',
    'docs/images/my shot.png': 'picture',
    'packages/a.ts': 'a < "<b>"',
    '.env': 'private',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  const { pages, images } = renderDocs(root);
  expect([...pages.keys(), ...images.keys()]).toEqual([
    'index.html',
    'loop.html',
    'packages-a.ts.html',
    'images-my shot.png',
  ]);
  expect(pages.get('index.html').title).toBe('Hello you');
  const html = [...pages.values()].map(({ content }) => content).join('');
  expect([...html.matchAll(/(?:href|src)="(.*?)"/g)].map(([, address]) => address)).toEqual([
    'loop.html#the-tick',
    'images-my%20shot.png',
    'https://example.com/x.md',
    'index.html',
    'packages-a.ts.html',
  ]);
  expect(html).toContain('<h2 id="the-tick">');
  expect(html).toContain('&lt;a href=&quot;x.md&quot;&gt;');
  expect(html).not.toContain('<b>');
});
