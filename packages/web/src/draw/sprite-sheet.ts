import type { Clip } from '@skitter/engine';
import { type Figure, type Flipbook, loadCel, type Placing } from './art.ts';

/** How an image is divided into frames, in its own pixels, and how they are drawn. */
export interface SheetGrid extends Pick<Placing, 'anchor'> {
  readonly frameWidth: number;
  /** Default: the same as the width. */
  readonly frameHeight?: number;
  /** The border around all the frames. Default 0. */
  readonly margin?: number;
  /** The gap between two frames. Default 0. */
  readonly spacing?: number;
  /** A frame's size in world pixels. Default: its own, in proportion if only one is given. */
  readonly width?: number;
  readonly height?: number;
}

export interface SpriteSheet<Name extends string> {
  /** One frame as art, counted from 0 along each row. */
  frame(index: number): Figure;
  /** Each clip as art. */
  readonly animations: Readonly<Record<Name, Flipbook>>;
}

/** Where a frame lies in an image. Throws if the image does not divide into frames, or has no such frame. */
function areaOf(src: string, image: HTMLImageElement, grid: SheetGrid, index: number): DOMRect {
  const { frameWidth, frameHeight = frameWidth, margin = 0, spacing = 0 } = grid;
  const columns = (image.width - 2 * margin + spacing) / (frameWidth + spacing);
  const rows = (image.height - 2 * margin + spacing) / (frameHeight + spacing);
  const sheet = `The sprite sheet ${src.slice(0, 200)}`;
  if (![columns, rows].every((count) => Number.isInteger(count) && count > 0)) {
    const gaps = margin || spacing ? `, with a margin of ${margin} and a spacing of ${spacing}` : '';
    throw new RangeError(
      `${sheet} is ${image.width} by ${image.height}, which does not divide into frames of ${frameWidth} by ${frameHeight}${gaps}.`,
    );
  }
  if (!(Number.isInteger(index) && index >= 0 && index < columns * rows)) {
    throw new RangeError(`${sheet} has no frame ${index}. Its frames are 0 to ${columns * rows - 1}.`);
  }
  const x = margin + (index % columns) * (frameWidth + spacing);
  const y = margin + Math.floor(index / columns) * (frameHeight + spacing);
  return new DOMRect(x, y, frameWidth, frameHeight);
}

/**
 * Cuts an image into a grid of frames, and names some animations. It needs no JSON file.
 * @example
 * const hero = spriteSheet(heroPng, { frameWidth: 16 }, { walk: { frames: [1, 2, 3], frameMs: 80 } });
 * sprites({ [Pose.stand]: hero.frame(0), [Pose.walk]: hero.animations.walk });
 */
export function spriteSheet<Name extends string = never>(
  src: string,
  grid: SheetGrid,
  clips = {} as Readonly<Record<Name, Clip>>,
): SpriteSheet<Name> {
  const { frameWidth, frameHeight, margin, spacing, ...look } = grid;
  const frame = (index: number, durationMs?: number): Figure => ({
    ...look,
    durationMs,
    async load(art) {
      const { width, height, anchor, durationMs } = this;
      const area = areaOf(src, await art.imageAt(src), grid, index);
      return loadCel({ src, area, width, height, anchor, durationMs }, art);
    },
  });
  const animations = Object.entries<Clip>(clips).map(([name, { frames, frameMs, loop }]) => {
    if (!frames?.length) throw new RangeError(`The animation "${name}" has no frames. Write { frames: [0, 1, 2] }.`);
    if (!((frameMs ?? 1) > 0)) throw new RangeError(`The animation "${name}" has a frameMs of ${frameMs}.`);
    return [name, { frames: frames.map((index) => frame(index, frameMs)), loop }];
  });
  return { frame: (index) => frame(index), animations: Object.fromEntries(animations) };
}
