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
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
  /** The same in words, for errors. */
  readonly wanted: string;
}

/** The largest finite 32-bit float. */
const MAX_F32 = 3.4028234663852886e38;

export function limitsOf(type: FieldType): Limits {
  if (type === 'ref')
    return { min: ID_LIMIT, max: Number.MAX_SAFE_INTEGER, isWhole: true, wanted: 'world.ref(entity) or 0' };
  if (type[0] === 'f') {
    const max = type === 'f32' ? MAX_F32 : Infinity;
    return { min: -max, max, isWhole: false, wanted: `a number (${type})` };
  }
  const half = (1 << (Number(type.slice(1)) - 1)) >>> 0;
  const min = type[0] === 'i' ? -half : 0;
  const max = min + half * 2 - 1;
  return { min, max, isWhole: true, wanted: `a whole number from ${min} to ${max} (${type})` };
}

/** Whether a typed array would keep this value, where it would silently wrap, cut or zero any other. */
export function fits(value: unknown, { min, max, isWhole }: Limits): value is number {
  if (typeof value !== 'number') return false;
  if (value >= min && value <= max) return !isWhole || Math.floor(value) === value;
  // Outside the range, a reference can still be 0, for no entity, and a float can be infinite.
  return isWhole ? value === 0 : Math.abs(value) === Infinity;
}
