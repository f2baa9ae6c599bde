import type { App } from '../../app/app.ts';
import { type Cache, cachedKind } from '../cache.ts';
import { expectColor, expectLength, WHITE, withAlpha } from '../colors.ts';
import { poseSprite, putSprite } from '../pen.ts';
import type { Surface } from '../shapes/brush.ts';
import { createFont, type Font, reportIfMissing } from './font.ts';
import { type Face, type Glyph, splitLine } from './glyphs.ts';
import { wrap } from './wrap.ts';

/** How `brush.text` draws. Lengths are in world pixels. */
export interface TextStyle {
  /** The font's size. Default 24. To make text grow and shrink, change `scale`, which paints nothing anew. */
  readonly size?: number;
  /** 0xRRGGBB. Default white. */
  readonly color?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
  /** One or more CSS font families, such as `Fredoka, sans-serif`. Default: the page's font. */
  readonly font?: string;
  /** From 100 to 900. Default `normal`. */
  readonly weight?: number | 'normal' | 'bold';
  readonly italic?: boolean;
  /** The colour of an outline around the letters, 0xRRGGBB. */
  readonly outline?: number;
  /** Default: an eighth of the size. */
  readonly outlineWidth?: number;
  /** Which part of each line lies at `x`. Default `center`. */
  readonly align?: 'left' | 'center' | 'right';
  /** Which part of the whole text lies at `y`. Default `middle`. */
  readonly verticalAlign?: 'top' | 'middle' | 'bottom';
  /** Lines break between words so as to be no wider than this. `\n` always breaks a line. */
  readonly wrapWidth?: number;
  /** The distance between lines, as a multiple of the size. Default 1.2. */
  readonly lineHeight?: number;
  /** Turns the text clockwise about `x`, `y`. */
  readonly radians?: number;
  /** Magnifies the painted text about `x`, `y`. */
  readonly scale?: number;
}

/** What one plane remembers about its text. */
export interface Writer {
  readonly field: HTMLElement;
  readonly fonts: Map<string, Font>;
  readonly faces: Map<string, Face>;
  readonly memory: { characters: number };
  /** The style that was last asked for, and its face. Most texts are like the one before. */
  last?: { readonly font?: string; readonly weight: string | number; readonly italic: boolean; readonly face: Face };
  /** How many fonts the page had, and in which frame to count them again. */
  pageFonts?: number;
  recountFrame: number;
  /** Working memory: the glyphs of one line. */
  readonly glyphs: Glyph[];
  /** How far the last text that was written reaches each way from its place, before its `scale` and `radians`. */
  readonly reach: { left: number; right: number; up: number; down: number };
}

/** Once a plane has measured about this many characters, it forgets them all. */
const MAX_REMEMBERED = 200_000;
const RECOUNT_FRAMES = 10;
const MAX_TEXT_LENGTH = 10_000;
const ALIGN: Record<string, number | undefined> = { left: 0, center: 0.5, right: 1 };
const VERTICAL_ALIGN: Record<string, number | undefined> = { top: 0, middle: 0.5, bottom: 1 };

function forget(writer: Writer): void {
  writer.faces.clear();
  writer.memory.characters = 0;
  writer.last = undefined;
}

/** What was painted before a font arrived is in another font. */
function forgetFonts(writer: Writer): void {
  writer.fonts.clear();
  forget(writer);
}

/** A font that a script loads and then adds to the page sends no event, so the page's fonts are counted now and then. */
function countFonts(writer: Writer, frame: number): void {
  writer.recountFrame = frame + RECOUNT_FRAMES;
  if (writer.pageFonts !== document.fonts.size) forgetFonts(writer);
  writer.pageFonts = document.fonts.size;
}

export function createWriter({ field, signal }: App): Writer {
  const writer: Writer = {
    field,
    fonts: new Map(),
    faces: new Map(),
    memory: { characters: 0 },
    glyphs: [],
    reach: { left: 0, right: 0, up: 0, down: 0 },
    recountFrame: 0,
  };
  document.fonts.addEventListener('loadingdone', () => forgetFonts(writer), { signal });
  return writer;
}

function faceOf(writer: Writer, style: TextStyle, size: number, outlineWidth: number, sample: string): Face {
  const { font: families, weight = 'normal', italic = false } = style;
  if (writer.memory.characters > MAX_REMEMBERED) forget(writer);
  const { last, fonts, faces, memory } = writer;
  const isSameFont = last && last.font === families && last.weight === weight && last.italic === italic;
  if (isSameFont && last.face.size === size && last.face.outlineWidth === outlineWidth) return last.face;

  const fontKey = `${families} ${weight} ${italic}`;
  const key = `${fontKey} ${size} ${outlineWidth}`;
  let face = faces.get(key);
  if (!face) {
    if (!fonts.has(fontKey)) {
      if (families) reportIfMissing(families, sample);
      fonts.set(fontKey, createFont(families ?? getComputedStyle(writer.field).fontFamily, weight, italic));
    }
    const font = fonts.get(fontKey) as Font;
    face = { font, size, outlineWidth, digits: [], words: new Map(), wrapped: new Map(), memory };
    faces.set(key, face);
    memory.characters += key.length;
  }
  writer.last = { font: families, weight, italic, face };
  return face;
}

function refuse(name: string, value: unknown, wanted: string): never {
  throw new RangeError(`A text's ${name} must be ${wanted}, not ${value}.`);
}

/** Draws a text as one sprite for each glyph. Lengths in the style are multiplied by `unit` to give those of the plane's art. */
export function write(
  writer: Writer,
  cache: Cache,
  { batch, projection }: Surface,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
  unit: number,
): void {
  const { color = WHITE, alpha = 1, outline, align = 'center', verticalAlign = 'middle', wrapWidth } = style;
  const { radians = 0, scale = 1 } = style;
  const size = expectLength(style.size ?? 24, "A text's size") * unit;
  const outlineWidth =
    outline === undefined ? 0 : expectLength(style.outlineWidth ?? size / unit / 8, "A text's outlineWidth") * unit;
  const lineHeight = expectLength(style.lineHeight ?? 1.2, "A text's lineHeight") * size;
  const across = ALIGN[align] ?? refuse('align', align, 'left, center or right');
  const down = VERTICAL_ALIGN[verticalAlign] ?? refuse('verticalAlign', verticalAlign, 'top, middle or bottom');
  if (text.length > MAX_TEXT_LENGTH) refuse('length', text.length, `at most ${MAX_TEXT_LENGTH}`);
  const fillTint = withAlpha(expectColor(color, 'color'), alpha);
  const outlineTint = withAlpha(expectColor(outline ?? 0, 'outline'), alpha);
  if (!size || !Number.isFinite(size)) return;

  if (cache.frame >= writer.recountFrame) countFonts(writer, cache.frame);
  const face = faceOf(writer, style, size, outlineWidth, text);
  let lines: string[] | undefined;
  if (wrapWidth !== undefined) lines = wrap(face, text, expectLength(wrapWidth, "A text's wrapWidth") * unit);
  else if (text.includes('\n')) lines = text.split('\n');
  const lineCount = lines?.length ?? 1;

  // A glyph's place is its offset from x, y, turned as the text is on the screen and back by the field's turn.
  const worldRadians = batch.upright ? radians - Math.atan2(projection.sin, projection.cos) : radians;
  const cos = (worldRadians ? Math.cos(worldRadians) : 1) / projection.scale;
  const sin = (worldRadians ? Math.sin(worldRadians) : 0) / projection.scale;
  const pixelsPerUnit = projection.scale * batch.scale * scale;
  const isPosed = radians !== 0 || scale !== 1;
  const { glyphs, reach } = writer;
  let widest = 0;

  // All the outlines go first, or one would cover the letter before it.
  for (let pass = outlineWidth ? 0 : 1; pass < 2; pass++) {
    for (let row = 0; row < lineCount; row++) {
      const count = splitLine(face, lines ? lines[row] : text, color, glyphs);
      let width = 0;
      for (let at = 0; at < count; at++) width += glyphs[at].advance;
      if (width > widest) widest = width;
      let start = -width * across;
      // Offsets are whole pixels, so that the glyphs of a moving text stay the same distance apart.
      const offsetY = Math.round(((row + 0.5 - lineCount * down) * lineHeight + face.font.drop * size) * pixelsPerUnit);
      for (let at = 0; at < count; start += glyphs[at++].advance) {
        const glyph = glyphs[at];
        const picture = pass ? glyph.fill : glyph.outline;
        if (!picture) continue;
        const offsetX = Math.floor(start * pixelsPerUnit + 0.5);
        const tint = pass ? (glyph.hasEmoji ? withAlpha(WHITE, alpha) : fillTint) : outlineTint;
        const placeX = x + cos * offsetX - sin * offsetY;
        const placeY = y + sin * offsetX + cos * offsetY;
        const index = putSprite(batch, cachedKind(cache, picture), placeX, placeY, tint);
        if (isPosed) poseSprite(batch, index, radians, scale, scale);
      }
    }
  }
  reach.left = widest * across + outlineWidth;
  reach.right = widest * (1 - across) + outlineWidth;
  reach.up = lineCount * lineHeight * down + outlineWidth;
  reach.down = lineCount * lineHeight * (1 - down) + outlineWidth;
}
