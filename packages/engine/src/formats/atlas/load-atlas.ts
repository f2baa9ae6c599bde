import { within } from '../files/errors.ts';
import { type ReadText, readFile } from '../files/read.ts';
import { fileName, resolveReference } from '../files/resolve.ts';
import { type AtlasDocument, parseAtlas } from './document.ts';
import { buildFrames } from './frames.ts';
import { unrollTags } from './tags.ts';
import type { Atlas, AtlasAnimation, AtlasFrame } from './types.ts';

const maxListedNames = 50;

/**
 * Loads an atlas that Aseprite or TexturePacker exported as JSON, in hash or array form. The image is not read.
 * Rejects with an error that names the file and the cause.
 */
export function loadAtlas(url: string, readText: ReadText): Promise<Atlas> {
  return readFile(url, readText, (text) => buildAtlas(parseAtlas(text), url));
}

function buildAtlas(document: AtlasDocument, url: string): Atlas {
  if (document.frames.length === 0) throw new Error('the atlas has no frames');
  const image = document.meta.image || `${fileName(url).replace(/\.[^.]*$/, '')}.png`;
  const ordered = buildFrames(document, resolveReference(url, image));

  // Without a prototype, "__proto__" and "toString" are names like any other.
  const frames: Record<string, AtlasFrame> = Object.create(null);
  const animations: Record<string, AtlasAnimation> = Object.create(null);
  for (const [index, { name }] of document.frames.entries()) frames[name] ??= ordered[index];

  const listed = document.animations.map(([name, frameNames]): [string, AtlasAnimation] => {
    const played = within(`animation "${name}"`, () => frameNames.map((frame) => find(frames, 'frame', frame)));
    return [name, { frames: played, loop: true }];
  });
  for (const [name, animation] of [...unrollTags(document.meta.frameTags, ordered), ...listed]) {
    if (name in animations) throw new Error(`two animations are named "${name}". Rename one.`);
    animations[name] = animation;
  }

  return {
    frames,
    animations,
    frame: (name) => within(url, () => find(frames, 'frame', name)),
    animation: (name) => within(url, () => find(animations, 'animation', name)),
  };
}

function find<T>(items: Record<string, T>, noun: string, name: string): T {
  if (name in items) return items[name];
  const names = Object.keys(items);
  const shown = names.slice(0, maxListedNames).map((known) => `"${known}"`);
  if (names.length > shown.length) shown.push(`and ${names.length - shown.length} more`);
  throw new Error(`no ${noun} is named "${name}". Known ${noun}s: ${shown.join(', ') || 'none'}.`);
}
