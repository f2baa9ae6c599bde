// A glyph here is a word or a digit. The browser shapes and paints each once, in white, and it is then a tinted sprite.
import type { Cel } from '../art.ts';
import { type Cached, cacheable } from '../cache.ts';
import { cssColor, WHITE } from '../colors.ts';
import { EM, type Font, measure, RIGHT_TO_LEFT, useFont } from './font.ts';

export interface Glyph {
  /** How far the next glyph starts from this one, in world pixels. */
  readonly advance: number;
  /** A space has neither picture. */
  readonly fill?: Cached;
  readonly outline?: Cached;
  /** Emoji have colours of their own, so a word with one is painted in the text's colour and is not tinted. */
  readonly hasEmoji: boolean;
}

/** A font at one size and with one width of outline, and the glyphs that have been made in it. */
export interface Face {
  readonly font: Font;
  readonly size: number;
  readonly outlineWidth: number;
  readonly digits: (Glyph | undefined)[];
  readonly words: Map<string, Glyph>;
  /** The lines of texts that were wrapped. */
  readonly wrapped: Map<string, string[]>;
  /** Counts what its plane's faces remember, so that it can be bounded. */
  readonly memory: { characters: number };
}

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const [SPACE, ZERO, NINE] = [32, 48, 57];
/** Below this, no character joins the one before it. */
const FIRST_COMBINING_MARK = 0x300;

/** Strokes the outline, then clears the inside of the letters, so that text that fades shows no outline through it. */
function paintOutline(context: CanvasRenderingContext2D, text: string, width: number, pixel: number): void {
  context.lineJoin = 'round';
  context.strokeStyle = '#fff';
  context.lineWidth = 2 * width;
  context.strokeText(text, 0, 0);
  context.globalCompositeOperation = 'destination-out';
  context.fillText(text, 0, 0);
  // A thin stroke along the letters' edges leaves no seam between outline and fill.
  context.globalCompositeOperation = 'source-over';
  context.lineWidth = Math.min(2 * width, 1.5 * pixel);
  context.strokeText(text, 0, 0);
}

/** The picture of some text, or of its outline. It is anchored at the start of its baseline. */
function celOf({ font, size }: Face, text: string, ink: TextMetrics, color: number, outlineWidth: number): Cel {
  const unit = size / EM;
  const margin = outlineWidth + size / 6;
  const originX = ink.actualBoundingBoxLeft * unit + margin;
  const originY = ink.actualBoundingBoxAscent * unit + margin;
  const width = originX + ink.actualBoundingBoxRight * unit + margin;
  const height = originY + ink.actualBoundingBoxDescent * unit + margin;
  return {
    width,
    height,
    anchor: { x: originX / width, y: originY / height },
    paint(context, density) {
      // Other pictures are stretched to whole pixels. Text keeps its true size, with its baseline on a pixel's edge.
      const { a, d, e, f } = context.getTransform();
      const zoom = unit * density;
      context.setTransform(zoom, 0, 0, zoom, e + Math.round(a * originX), f + Math.round(d * originY));
      useFont(context, font.css, text);
      context.fillStyle = cssColor(color);
      if (outlineWidth) paintOutline(context, text, outlineWidth / unit, 1 / zoom);
      else context.fillText(text, 0, 0);
    },
  };
}

function createGlyph(face: Face, text: string, color: number): Glyph {
  const ink = measure(face.font.css, text);
  const hasInk = text.trim() !== '';
  face.memory.characters += text.length + 8;
  return {
    advance: (ink.width * face.size) / EM,
    fill: hasInk ? cacheable(celOf(face, text, ink, color, 0)) : undefined,
    outline: hasInk && face.outlineWidth ? cacheable(celOf(face, text, ink, WHITE, face.outlineWidth)) : undefined,
    hasEmoji: EMOJI.test(text),
  };
}

function wordGlyph(face: Face, word: string, color: number): Glyph {
  const find = (key: string, paintedColor: number): Glyph => {
    if (!face.words.has(key)) face.words.set(key, createGlyph(face, word, paintedColor));
    return face.words.get(key) as Glyph;
  };
  const white = face.words.get(word) ?? find(word, WHITE);
  // No word has a line break in it, so this key is no other word's.
  return white.hasEmoji && color !== WHITE ? find(`${color}\n${word}`, color) : white;
}

/** Whether the character at an index is a digit or a space that can be drawn alone. */
function standsAlone(line: string, at: number): boolean {
  const code = line.charCodeAt(at);
  if (code === SPACE) return true;
  if (code < ZERO || code > NINE) return false;
  return at + 1 === line.length || line.charCodeAt(at + 1) < FIRST_COMBINING_MARK || !/\p{M}/u.test(line[at + 1]);
}

/**
 * Writes a line's glyphs to the start of `glyphs`, from left to right, and gives their number. Each digit is a glyph, so a
 * number that changes paints nothing new. A line that reads from the right is one glyph, so the browser orders its words.
 */
export function splitLine(face: Face, line: string, color: number, glyphs: Glyph[]): number {
  let count = 0;
  for (let at = 0; at < line.length; count++) {
    const start = at++;
    if (standsAlone(line, start)) {
      const index = line.charCodeAt(start) - SPACE;
      face.digits[index] ??= createGlyph(face, line[start], WHITE);
      glyphs[count] = face.digits[index];
      continue;
    }
    if (RIGHT_TO_LEFT.test(line)) {
      glyphs[0] = wordGlyph(face, line, color);
      return 1;
    }
    while (at < line.length && !standsAlone(line, at)) at++;
    glyphs[count] = wordGlyph(face, line.slice(start, at), color);
  }
  return count;
}
