/** Throws unless `name` is one of `known`, and lists them. */
export function expectName(name: unknown, known: readonly unknown[], what: string): void {
  if (!known.includes(name)) throw new Error(`Unknown ${what}: "${name}". Declared: ${known.join(', ') || 'none'}.`);
}

/** Throws unless `value` is a whole number in range. */
export function expectWhole(value: number, min: number, max: number, what: string): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    throw new RangeError(`${what} must be a whole number from ${min} to ${max}, not ${value}.`);
  }
}

/** Names a function, for error messages and the inspector. */
export const named = <F extends object>(name: string, fn: F): F => Object.defineProperty(fn, 'name', { value: name });
