/** Throws unless `name` is one of `known`, and lists them. */
export function expectName(name: unknown, known: readonly unknown[], what: string): void {
  if (!known.includes(name)) throw new Error(`Unknown ${what}: "${name}". Declared: ${known.join(', ') || 'none'}.`);
}

/** The error for a value that is not what it must be. It does not print a function's source, or an object's text. */
export function mustBe(what: string, wanted: string, value: unknown): Error {
  const shown = Object(value) === value ? `this ${typeof value}` : typeof value === 'string' ? `"${value}"` : value;
  return (typeof value === 'number' ? RangeError : TypeError)(`${what} must be ${wanted}, not ${shown}.`);
}

/** Throws unless `value` is a whole number in range. */
export function expectWhole(value: number, min: number, max: number, what: string): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    throw mustBe(what, `a whole number from ${min} to ${max}`, value);
  }
}

/** Throws unless `value` has the type of `example`. An example of null allows anything. */
export function expectLike(value: unknown, example: unknown, what: string): void {
  if (example !== null && (typeof value !== typeof example || value === null)) {
    throw mustBe(what, Array.isArray(example) ? 'a list' : `of type ${typeof example}`, value);
  }
}

/** Names a function, for error messages and the inspector. */
export const named = <F extends object>(name: string, fn: F): F => Object.defineProperty(fn, 'name', { value: name });
