import { hash } from 'node:crypto';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { BOOT_SCRIPT } from '../playground/protocol.ts';

// Art is inlined as data: URLs, and art and sound are handed to the browser as blob: URLs.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// The playground's frame inherits its page's policy, and evaluates games. CodeMirror makes style elements.
const PLAYGROUND_POLICY = POLICY.replace(
  "script-src 'self'",
  `$& 'unsafe-eval' 'sha256-${hash('sha256', BOOT_SCRIPT, 'base64')}'`,
).replace("style-src 'self'", "$& 'unsafe-inline'");

/** Adds what every page's head has. The development server injects styles, so only the built site has the policy. */
export function sharedHead(): Plugin {
  return {
    name: 'shared-head',
    transformIndexHtml(_, { path, server }): HtmlTagDescriptor[] {
      const root = '../'.repeat(path.split('/').length - 2) || './';
      const content = path === '/playground/index.html' ? PLAYGROUND_POLICY : POLICY;
      const policy = { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content } };
      return [
        { tag: 'meta', attrs: { charset: 'utf-8' } },
        ...(server ? [] : [policy]),
        { tag: 'meta', attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1' } },
        { tag: 'meta', attrs: { name: 'theme-color', content: '#fff4dc' } },
        { tag: 'link', attrs: { rel: 'icon', href: `${root}icon.svg` } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `${root}icon-192.png` } },
        { tag: 'link', attrs: { rel: 'manifest', href: `${root}manifest.webmanifest` } },
      ];
    },
  };
}
