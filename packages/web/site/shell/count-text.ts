/** A count with its thousands grouped, such as `100,000`. */
export const countText = (count: number): string => count.toLocaleString('en');

/** A count with its noun, such as `1 hole` or `9 holes`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${countText(count)} ${count === 1 ? one : many}`;
