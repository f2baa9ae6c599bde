/** Tiled writes `#RRGGBB` or `#AARRGGBB`, sometimes without the `#`. CSS has the alpha last. */
export function cssColor(tiled: string | undefined): string | undefined {
  const digits = tiled?.replace('#', '').toLowerCase();
  return digits ? `#${digits.slice(-6)}${digits.slice(0, -6) || 'ff'}` : undefined;
}

/** The product of two `#rrggbbaa` tints, either of which may be absent. */
export function multiplyTints(outer: string | undefined, inner: string | undefined): string | undefined {
  if (!outer || !inner) return outer ?? inner;
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const product = [1, 3, 5, 7].map((at) => Math.round((channel(outer, at) * channel(inner, at)) / 255));
  return `#${product.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
