import { within } from '../files/errors.ts';
import { type ReadText, readFile } from '../files/read.ts';
import { fileName, resolveReference } from '../files/resolve.ts';
import { type AtlasDocument, parseAtlas } from './document.ts';
import { buildFrames } from './frames.ts';
import { unrollTags } from './tags.ts';
import type { Atlas, AtlasAnimation, AtlasFrame } from './types.ts';

const maxListedNames = 50;

/** One file of an atlas. `frames` are in the document's order. */
interface AtlasFile {
  readonly document: AtlasDocument;
  readonly frames: AtlasFrame[];
}

/** Things by name. A name that the files give twice is left out of `items`, so nobody gets the wrong one. */
interface Names<T> {
  readonly noun: string;
  readonly items: Record<string, T>;
  readonly repeated: Set<string>;
}

/**
 * Loads an atlas: the JSON of Aseprite, TexturePacker or Phaser, or the XML of Starling. Images are not read. `image` is
 * for a file that names the wrong one. Rejects with an error that names the file and the cause.
 *
 * @example
 * const hero = await loadAtlas('art/hero.json', readText);
 * sprites([hero.animation('walk'), hero.frame('stand.png')]);
 */
export async function loadAtlas(url: string, readText: ReadText, { image }: { image?: string } = {}): Promise<Atlas> {
  const first = await loadFile(url, readText, image);
  const otherUrls = within(url, () => first.document.meta.related_multi_packs.map((at) => resolveReference(url, at)));
  const others = [...new Set(otherUrls)].filter((other) => fileName(other) !== fileName(url));
  const files = [first, ...(await Promise.all(others.map((other) => loadFile(other, readText))))];
  return within(url, () => buildAtlas(files, url));
}

function loadFile(url: string, readText: ReadText, image?: string): Promise<AtlasFile> {
  const srcOf = (named?: string): string =>
    resolveReference(url, image || named || `${fileName(url).replace(/\.[^.]*$/, '')}.png`);
  return readFile(url, readText, (text) => {
    const document = parseAtlas(text);
    if (document.frames.length === 0) throw new Error('the atlas has no frames');
    if (image && document.frames.some((frame) => frame.image !== document.frames[0].image)) {
      throw new Error('the atlas has several images, so one image cannot take their place');
    }
    return { document, frames: buildFrames(document, srcOf) };
  });
}

function buildAtlas(files: AtlasFile[], url: string): Atlas {
  const frames = createNames<AtlasFrame>('frame');
  const animations = createNames<AtlasAnimation>('animation');
  for (const { document, frames: ordered } of files) {
    for (const [index, { name }] of document.frames.entries())
      if (name !== undefined) add(frames, name, ordered[index]);
    for (const [name, animation] of unrollTags(document.meta.frameTags, ordered)) add(animations, name, animation);
  }
  // Each file of a multipack may list the same animations.
  for (const [name, frameNames] of new Map(files.flatMap(({ document }) => document.animations))) {
    const played = within(`animation "${name}"`, () => frameNames.map((frame) => find(frames, frame)));
    add(animations, name, { frames: played, loop: true });
  }
  return {
    frames: frames.items,
    animations: animations.items,
    frame: (name) => within(url, () => find(frames, name)),
    animation: (name) => within(url, () => find(animations, name)),
  };
}

// Without a prototype, "__proto__" and "toString" are names like any other.
const createNames = <T>(noun: string): Names<T> => ({ noun, items: Object.create(null), repeated: new Set() });

function add<T>({ items, repeated }: Names<T>, name: string, item: T): void {
  if (name in items) repeated.add(name);
  if (repeated.has(name)) delete items[name];
  else items[name] = item;
}

function find<T>({ noun, items, repeated }: Names<T>, name: string): T {
  if (name in items) return items[name];
  if (repeated.has(name)) throw new Error(`two ${noun}s are named "${name}". Rename one.`);
  const names = Object.keys(items);
  const shown = names.slice(0, maxListedNames).map((known) => `"${known}"`);
  if (names.length > shown.length) shown.push(`and ${names.length - shown.length} more`);
  throw new Error(`no ${noun} is named "${name}". Known ${noun}s: ${shown.join(', ') || 'none'}.`);
}
