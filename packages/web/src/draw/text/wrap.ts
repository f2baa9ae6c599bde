import { EM, measure } from './font.ts';
import type { Face } from './glyphs.ts';

/** Scripts that put no spaces between words, and their punctuation. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}\u3001-\u303f\uff01-\uff60]/u;
const NEVER_BEGINS_A_LINE = /^[\s\p{Pe}\p{Pf}\p{Po}ー]/u;
const NEVER_ENDS_A_LINE = /[\p{Ps}\p{Pi}]$/u;

const segmentsOf = (text: string, granularity: 'word' | 'grapheme'): string[] =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);

/** Cuts a paragraph wherever a line may break. */
function piecesOf(paragraph: string): string[] {
  const pieces: string[] = [];
  for (const segment of segmentsOf(paragraph, 'word')) {
    const last = pieces.at(-1) ?? '';
    const isBetweenUnspacedWords =
      UNSPACED.test(last.slice(-1) + segment) && !NEVER_BEGINS_A_LINE.test(segment) && !NEVER_ENDS_A_LINE.test(last);
    const isAfterGap = /( |\p{L}-)$/u.test(last) && segment[0] !== ' ';
    if (!last || isAfterGap || isBetweenUnspacedWords) pieces.push(segment);
    else pieces[pieces.length - 1] += segment;
  }
  return pieces;
}

function wrapParagraph(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const piece of piecesOf(paragraph)) {
    // A word that is longer than a line breaks between its letters.
    for (const part of fits(piece) ? [piece] : segmentsOf(piece, 'grapheme')) {
      const line = lines[lines.length - 1];
      if (!line || fits(line + part)) lines[lines.length - 1] += part;
      else lines.push(part);
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** Breaks a text into lines that are no wider than `width`. */
export function wrap(face: Face, text: string, width: number): string[] {
  const key = `${width} ${text}`;
  let lines = face.wrapped.get(key);
  if (!lines) {
    const fits = (line: string): boolean => (measure(face.font.css, line.trimEnd()).width * face.size) / EM <= width;
    lines = text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, fits));
    face.wrapped.set(key, lines);
    face.memory.characters += key.length;
  }
  return lines;
}
