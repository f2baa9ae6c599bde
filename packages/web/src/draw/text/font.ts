/** Text is measured and painted at this size and then scaled, so its layout is the same at every zoom. */
export const EM = 100;

const GENERIC = /^(serif|sans-serif|monospace|cursive|fantasy|math|emoji|system-ui|ui-[a-z-]+|-apple-system)$/;

/** One family, weight and slant. */
export interface Font {
  /** As Canvas2D takes it. */
  readonly css: string;
  /** How far the baseline lies below the middle of a line, in ems. It centres capitals and digits. */
  readonly drop: number;
}

let ruler: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D | undefined;

/** Sets a context up to measure or paint some text. A line whose first letter is written from the right runs that way. */
export function useFont(context: NonNullable<typeof ruler>, css: string, text: string): void {
  context.font = css;
  context.textAlign = 'left';
  context.direction = RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}

/** The blocks of Hebrew, Arabic and the other scripts that are written from the right, and the marks that ask for that. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\ud802\ud803\ud83a\ud83b]/;

export function measure(css: string, text: string): TextMetrics {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  useFont(ruler, css, text);
  return ruler.measureText(text);
}

const unquoted = (name: string): string => name.trim().replace(/^["']|["']$/g, '');
const quoted = (name: string): string => (GENERIC.test(name) ? name : JSON.stringify(name));

/** Whether a family is installed, or is declared by the page and has not failed to load. */
function exists(name: string, sample: string): boolean {
  const faces = [...document.fonts].filter(({ family }) => unquoted(family).toLowerCase() === name.toLowerCase());
  if (faces.length) return faces.some(({ status }) => status !== 'error');
  // A missing family measures just as its fallback does, whichever that is.
  const widthIn = (families: string): number => measure(`${EM}px ${families}`, `${sample} Wil1`).width;
  return ['serif', 'monospace'].some((other) => widthIn(`${quoted(name)},${other}`) !== widthIn(other));
}

/** Says so in the console if no family in a list exists. The game goes on, since fonts differ from player to player. */
export function reportIfMissing(families: string, sample: string): void {
  if (families.split(',').some((name) => GENERIC.test(unquoted(name)) || exists(unquoted(name), sample))) return;
  console.error(
    `The font ${families} is missing, so another is drawn. Give a family that the page loads with @font-face.`,
  );
}

export function createFont(families: string, weight: number | string, italic: boolean): Font {
  const names = families.split(',').map((name) => quoted(unquoted(name)));
  const css = `${italic ? 'italic ' : ''}${weight} ${EM}px ${names},sans-serif`;
  // A context ignores a font that it cannot parse.
  if (!CSS.supports('font', css))
    throw new RangeError(`A font's weight must be from 1 to 1000 or "bold", not ${weight}.`);
  return { css, drop: measure(css, 'H').actualBoundingBoxAscent / EM / 2 };
}
