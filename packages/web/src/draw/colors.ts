export const WHITE = 0xffffff;

/** A colour, 0xRRGGBB, as CSS writes it. */
export const cssColor = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

/** A colour and a share from 0 to 1, as 0xRRGGBBAA. */
export const withAlpha = (rgb: number, share: number): number =>
  (rgb << 8) | (share >= 1 ? 255 : share > 0 ? share * 255 + 0.5 : 0);

/** Throws unless a value is a colour, 0xRRGGBB, and gives it. */
export function expectColor(color: number, what: string): number {
  if (color === (color & WHITE)) return color;
  const given = typeof color === 'number' && color > WHITE ? `0x${color.toString(16)}` : color;
  throw new RangeError(`${what} must be a number such as 0xff8800, not ${given}. Opacity goes in alpha.`);
}

/** Throws unless a length is a finite number and not negative, and gives it. */
export function expectLength(length: number, what: string): number {
  if (length >= 0 && length < Infinity) return length;
  throw new RangeError(`${what} must be a number from 0 up, not ${length}.`);
}

/**
 * What the fragment shader does to each channel of a colour under a tint and a flash, both 0xRRGGBBAA: for red, green and
 * blue, a factor to multiply by and an amount to add.
 */
export function recoloring(tint: number, flash: number): { factor: number; addend: number }[] {
  const cover = (flash & 255) / 255;
  return [24, 16, 8].map((shift) => ({
    factor: (((tint >>> shift) & 255) / 255) * (1 - cover),
    addend: ((flash >>> shift) & 255) * cover,
  }));
}
