/** `value`, kept from `min` to `max`. */
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** The number that lies `amount` (0 to 1) of the way from `from` to `to`. */
export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;
