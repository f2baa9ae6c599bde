/** The typed array for each type of field. */
export const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  ref: Float64Array,
};

/** How a field is stored. `ref` holds a `Ref`. */
export type FieldType = keyof typeof ARRAYS;

/** A reference packs an id below this and a serial above it into the 53 exact bits of a double. */
export const ID_LIMIT = 0x1000000;

/** The numbers that a type of field can hold. */
export interface Limits {
  readonly type: FieldType;
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** The largest finite 32-bit float. */
const MAX_F32 = 3.4028234663852886e38;

export function limitsOf(type: FieldType): Limits {
  if (type === 'ref') return { type, min: ID_LIMIT, max: Number.MAX_SAFE_INTEGER, isWhole: true };
  if (type === 'f32') return { type, min: -MAX_F32, max: MAX_F32, isWhole: false };
  if (type === 'f64') return { type, min: -Infinity, max: Infinity, isWhole: false };
  const values = Number(1n << BigInt(type.slice(1)));
  const min = type[0] === 'i' ? -values / 2 : 0;
  return { type, min, max: min + values - 1, isWhole: true };
}

/** Whether a typed array would keep this value, where it would silently wrap, cut or zero any other. */
export function fits(value: unknown, { min, max, isWhole }: Limits): value is number {
  if (typeof value !== 'number') return false;
  if (value >= min && value <= max) return !isWhole || Math.floor(value) === value;
  // Outside the range, a reference can still be 0, for no entity, and a float can be infinite.
  return isWhole ? value === 0 : Math.abs(value) === Infinity;
}

/** The error for a value that does not fit. */
export function misfit(value: unknown, { type, min, max, isWhole }: Limits, what: string): Error {
  const numbers = isWhole ? `a whole number from ${min} to ${max}` : 'a number';
  const wanted = type === 'ref' ? 'world.ref(entity) or 0' : `${numbers} (${type})`;
  return new RangeError(`${what} must be ${wanted}, not ${typeof value === 'string' ? `"${value}"` : value}.`);
}
