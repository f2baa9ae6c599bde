import { expectName, expectWhole, mustBe } from '../names.ts';
import { type DefinedComponent, describe } from './component.ts';
import { newComponentId, type Part } from './part.ts';

/** What `Tint` takes. */
interface TintValues {
  /** 0xRRGGBB. Default white, which changes nothing. */
  readonly color?: number;
  /** From 0, invisible, to 1. Default 1. */
  readonly alpha?: number;
  /** Both at once, as the column holds them: 0xRRGGBBAA, with all eight digits. */
  readonly rgba?: number;
}

declare const console: { warn(message: string): void };

const TINT_ID = /* @__PURE__ */ newComponentId('Tint');
const COLOR_BITS = ~0xff;
const ALPHA_BITS = 0xff;

/**
 * Multiplies the picture by a colour, and fades it. Both are stored in one column, `rgba`, as 0xRRGGBBAA.
 *
 * @example
 * world.add(ghost, Tint({ color: 0x88ccff, alpha: 0.5 }));
 * world.set(ghost, Tint({ alpha: 0.2 })); // keeps the colour
 */
export const Tint = /* @__PURE__ */ describe('Tint', { rgba: 'u32' }, { rgba: 0xffffffff }, makeTint) as ((
  values?: TintValues,
) => Part) &
  DefinedComponent<{ readonly rgba: 'u32' }>;

/** Its parts have no `all`, so a world never mistakes a colour for a reference with the same number. */
function makeTint(given: TintValues = {}): Part {
  if (typeof given !== 'object') throw new TypeError('Tint takes an object, as in Tint({ color, alpha }).');
  const { color = 0xffffff, alpha = 1, rgba } = given;
  const fields = 'rgba' in given ? ['rgba'] : ['color', 'alpha'];
  for (const field in given) expectName(field, fields, 'field of Tint');
  if (rgba !== undefined) return { componentId: TINT_ID, first: checkPacked(rgba), keptBits: 0 };
  expectWhole(color, 0, 0xffffff, 'Tint.color (0xRRGGBB)');
  if (!(typeof alpha === 'number' && alpha >= 0 && alpha <= 1)) {
    throw mustBe('Tint.alpha', 'from 0 to 1', alpha);
  }
  const keptBits = (given.color === undefined ? COLOR_BITS : 0) | (given.alpha === undefined ? ALPHA_BITS : 0);
  return { componentId: TINT_ID, first: color * 256 + Math.round(alpha * 255), keptBits };
}

let hasWarned = false;

function checkPacked(rgba: number): number {
  // Packing with `<<` gives a negative number for a bright red, and means the same bits.
  expectWhole(rgba, -0x80000000, 0xffffffff, 'Tint.rgba');
  if (rgba > 0 && rgba <= 0xffffff) reportSixDigits(rgba);
  return rgba >>> 0;
}

/**
 * The slip 0xff8844 is the same number as 0x00ff8844, which is a true colour with no red. So it can be refused only if it
 * would be wholly invisible, and otherwise gets one warning.
 */
function reportSixDigits(rgba: number): void {
  const digits = rgba.toString(16).padStart(6, '0');
  const advice = `Tint.rgba has eight digits. Write Tint({ color: 0x${digits} })`;
  if (!(rgba & ALPHA_BITS)) throw new RangeError(`${advice}.`);
  if (hasWarned) return;
  hasWarned = true;
  const alpha = Number(((rgba & ALPHA_BITS) / 255).toFixed(3));
  console.warn(`${advice}, or, if you meant no red, Tint({ color: 0x00${digits.slice(0, 4)}, alpha: ${alpha} }).`);
}
