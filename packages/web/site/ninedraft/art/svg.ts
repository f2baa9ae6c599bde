// Ninedraft's pictures are markup like SVG's, written in code because most come in several materials, shades or poses.
// `sketch` makes a picture of it.

/** The site's palette. Each hue runs light, plain, shade, deep. */
export const INK = '#3b2a3a';
export const PAPER = '#fffdf6';
export const BLUSH = '#ff9d9d';
export type Hue = readonly [light: string, plain: string, shade: string, deep: string];
export const SUN: Hue = ['#ffe79a', '#ffc53d', '#f2962c', '#8a5200'];
export const BERRY: Hue = ['#ffd0c4', '#f7786b', '#d94f4f', '#ad2f3b'];
export const LEAF: Hue = ['#d3eba4', '#8cc863', '#5ba352', '#2e6b3f'];
export const SKY: Hue = ['#cfeef2', '#6cc5dd', '#3f9cc4', '#1f638a'];
export const SOIL: Hue = ['#efcb9c', '#c9925e', '#a06a45', '#6b4232'];
export const WOOL: Hue = [PAPER, '#fff4dc', '#f5e2bb', '#d9bf94'];
export const STONE: Hue = ['#c6c0cc', '#aaa3b5', '#8f879d', '#6b5f78'];
export const IRON: Hue = [PAPER, '#e9e4e6', '#b9b2c2', '#6b5f78'];
export const GEM: Hue = ['#e6fdff', '#7fe3ec', '#3fb4d4', '#1f638a'];

export const fill = (path: string, color: string, opacity = 1): string =>
  `<path d="${path}" fill="${color}" opacity="${opacity}"/>`;
export const line = (path: string, color = INK, width = 1.4): string =>
  `<path d="${path}" stroke="${color}" stroke-width="${width}"/>`;
/** A filled shape with an outline. Where its parts overlap, they share one. */
export const inked = (path: string, color: string, width = 1.4, ink = INK): string =>
  line(path, ink, 2 * width) + fill(path, color);
/** A thick line with an outline. */
export const rod = (path: string, color: string, width: number): string =>
  line(path, INK, width + 2.6) + line(path, color, width);
export const moved = (transform: string, drawing: string): string => `<g transform="${transform}">${drawing}</g>`;
export const clipped = (path: string, drawing: string): string => `<g clip="${path}">${drawing}</g>`;

/** The path of an ellipse. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;
/** The path of a box with round corners. */
export const slab = (x: number, y: number, width: number, height: number, round = 2): string => {
  const corner = (across: number, down: number): string => `a${round} ${round} 0 0 1 ${across * round} ${down * round}`;
  const [wide, tall] = [width - 2 * round, height - 2 * round];
  return `M${x + round} ${y}h${wide}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
};
/** The path of a ring of bumps, filled: a fleece or a bush. */
export const tuft = (x: number, y: number, across: number, down: number, bump: number, bumps = 9): string =>
  Array.from({ length: bumps }, (_, at) => (at / bumps) * 2 * Math.PI + 0.3)
    .map((way) => oval(x + Math.cos(way) * across, y + Math.sin(way) * down, bump))
    .join('') + oval(x, y, across, down);
export const eye = (x: number, y: number, size = 1.5): string =>
  fill(oval(x, y, size, size * 1.25), INK) + fill(oval(x - size * 0.3, y - size * 0.45, size * 0.42), PAPER);
