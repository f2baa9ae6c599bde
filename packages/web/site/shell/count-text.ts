/** A count with its thousands grouped, such as `100,000`. */
export const countText = (count: number): string => count.toLocaleString('en');
