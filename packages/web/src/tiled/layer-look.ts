import type { Point } from '@skitter/engine';
import type { TiledLayer, TiledMap } from '@skitter/engine/tiled';
import type { App } from '../app/app.ts';
import type { Blend } from '../draw/batch.ts';
import { BLENDS } from '../draw/looks.ts';
import { rgbOf } from './tile-art.ts';

/** What a layer does to all that is on it. */
export interface LayerLook {
  /** Add this to every place on the layer. */
  readonly shift: Point;
  readonly color?: number;
  readonly opacity: number;
}

export function blendOf({ name, blendMode }: TiledLayer): Blend {
  if (BLENDS.includes(blendMode as Blend)) return blendMode as Blend;
  throw new Error(`Cannot draw layer "${name}": its blend mode is ${blendMode}. Use ${BLENDS.join(', ')}.`);
}

/**
 * The centre of the view at which Tiled shows every layer in its place. Up to version 1.10 that is the parallax origin,
 * as Tiled's manual says. Later editors add the origin to the centre, so there it is the opposite point.
 */
function restingCentre({ parallaxOrigin: { x, y }, tiledVersion }: TiledMap): Point {
  return /^1\.(\d|10)\b/.test(tiledVersion) ? { x, y } : { x: -x, y: -y };
}

export function lookOf(app: App, map: TiledMap, { parallax, opacity, tint }: TiledLayer): LayerLook {
  // Planes line up when the camera is at the middle of the game's size, and Tiled's layers at another point.
  const centre = restingCentre(map);
  const { width, height } = app.simulation.game.size;
  const shift = {
    x: (1 - parallax.x) * (width / 2 - centre.x),
    y: (1 - parallax.y) * (height / 2 - centre.y),
  };
  const tintOpacity = tint ? Number.parseInt(tint.slice(7), 16) / 255 : 1;
  return { shift, color: rgbOf(tint), opacity: opacity * tintOpacity };
}
