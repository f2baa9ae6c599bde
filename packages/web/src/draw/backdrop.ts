import type { Plane, PlaneOptions } from './batch.ts';
import { createPen } from './pen.ts';

/**
 * The plane that covers the game's field with one image, stretched to the game's size.
 * @example
 * stage([backdrop(sky, { parallax: 0 }), sprites(art)])
 */
export function backdrop(src: string, options: PlaneOptions = {}): Plane {
  return (app) => {
    const { size } = app.simulation.game;
    const { batch, put } = createPen(options, true);
    // An upright picture must turn about its middle. Otherwise a corner keeps its edges on the field's.
    const share = options.upright ? 0.5 : 0;
    put(0, size.width * share, size.height * share);
    batch.change = 'nothing';
    return { art: [{ src, ...size, anchor: { x: share, y: share } }], parallax: options.parallax, batch: () => batch };
  };
}
