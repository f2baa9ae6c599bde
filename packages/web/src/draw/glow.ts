import type { Drawing } from './art.ts';
import { cssColor, expectColor, expectLength, WHITE } from './colors.ts';

/** The opacity at even steps from the middle to the edge. */
const FALLOFF = ['ff', 'b0', '48', '14', '00'];

/**
 * A soft round light as art, for a plane with `blend: 'add'`. A white one takes each burst's `color`.
 *
 * @example
 * sprites([glow({ radius: 24, color: 0xffaa33 })], { blend: 'add' });
 */
export function glow({ radius, color = WHITE }: { readonly radius: number; readonly color?: number }): Drawing {
  const side = 2 * expectLength(radius, "A glow's radius");
  const rgb = cssColor(expectColor(color, "A glow's color"));
  return {
    width: side,
    height: side,
    paint(context) {
      const gradient = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
      for (const [at, alpha] of FALLOFF.entries()) gradient.addColorStop(at / (FALLOFF.length - 1), rgb + alpha);
      context.fillStyle = gradient;
      context.fillRect(0, 0, side, side);
    },
  };
}
