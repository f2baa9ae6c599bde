/** `toLocaleString` would make one of these on every call. */
let grouped: Intl.NumberFormat | undefined;

/** A count with its thousands grouped, such as `100,000`. */
export function countText(count: number): string {
  grouped ??= new Intl.NumberFormat('en');
  return grouped.format(count);
}

/** A count with its noun, such as `1 hole` or `9 holes`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${countText(count)} ${count === 1 ? one : many}`;
