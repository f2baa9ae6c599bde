import type { AnyTypes, Types, World } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import type { Art } from './art.ts';
import type { Plane, PlaneOptions } from './batch.ts';
import { type Cache, type Cached, cacheable, cachedKind, createCache, flush } from './cache.ts';
import { expectLength } from './colors.ts';
import type { SlicedCel } from './nine-slice.ts';
import { createPen, type Look, numberNames } from './pen.ts';
import { beginShapes, createShapeBrush, type ShapeBrush, type Surface } from './shapes/brush.ts';
import type { ArtSet } from './sheet.ts';
import { createWriter, type TextStyle, type Writer, write } from './text/writer.ts';

/** Draws at places in the world, each thing above those drawn before it. */
export interface Brush<Name extends string = string> extends ShapeBrush {
  /** Draws one of the plane's pictures. */
  (name: Name, x: number, y: number, look?: Look): void;
  /** Draws a text or a number in any script, with its middle at `x`, `y` unless the style aligns it otherwise. */
  text(text: string | number, x: number, y: number, style?: TextStyle): void;
  /** Draws one of the plane's pictures that `nineSlice` made, at this size. */
  nineSlice(name: Name, x: number, y: number, width: number, height: number, look?: Look): void;
}

export interface PaintOptions<T extends Types> extends PlaneOptions {
  /** Magnifies the plane's art, but not the brush's shapes and text. It is painted again at each new value, so it stays sharp. */
  scale?(world: World<T>, app: App<T>): number;
}

const NO_STYLE = {};
/** How many sizes of nine-slices a plane remembers. */
const MAX_PANELS = 1024;

/** A nine-slice at one size. */
function panelOf(
  panels: Map<string, Cached>,
  art: ArtSet,
  name: string,
  kind: number,
  width: number,
  height: number,
): Cached {
  const key = `${kind} ${expectLength(width, "A nine-slice's width")} ${expectLength(height, "A nine-slice's height")}`;
  if (!panels.has(key)) {
    const cel = art.entries.find(({ row }) => row === kind)?.cel as SlicedCel | undefined;
    if (!cel?.resized) throw new TypeError(`The art "${name}" was not made by nineSlice.`);
    if (panels.size === MAX_PANELS) panels.clear();
    panels.set(key, cacheable(cel.resized(width, height)));
  }
  return panels.get(key) as Cached;
}

/**
 * The plane that you draw yourself, afresh on every frame: pictures, shapes and text, for things that are not entities or
 * that need a pose of their own. All of it is one draw call.
 * @example
 * paint({ heart }, (brush, { world }) => {
 *   brush('heart', 30, 30);
 *   brush.text(world.state.lives, 60, 30, { size: 32, color: 0xffff66, outline: 0x000000 });
 * })
 */
export function paint<Name extends string, T extends Types = AnyTypes>(
  art: Readonly<Record<Name, Art>>,
  draw: NoInfer<(brush: Brush<Name>, frame: Frame<T>, app: App<T>) => void>,
  options: NoInfer<PaintOptions<T>> = {},
): Plane<T> {
  return (app) => {
    const { batch, put } = createPen(options);
    const kindOf = numberNames(art);
    const surface = { batch } as Surface;
    const panels = new Map<string, Cached>();
    let cache: Cache | undefined;
    let writer: Writer | undefined;
    const picture = (name: Name, x: number, y: number, look?: Look): void => put(kindOf(name), x, y, look);
    const brush: Brush<Name> = Object.assign(picture, createShapeBrush(surface), {
      text(text: string | number, x: number, y: number, style: TextStyle = NO_STYLE) {
        cache ??= createCache(surface.art);
        writer ??= createWriter(app as App);
        write(writer, cache, surface, `${text}`, x, y, style, 1 / batch.scale);
      },
      nineSlice(name: Name, x: number, y: number, width: number, height: number, look?: Look) {
        cache ??= createCache(surface.art);
        const panel = panelOf(panels, surface.art, name, kindOf(name), width / batch.scale, height / batch.scale);
        if (width && height) put(cachedKind(cache, panel), x, y, look);
      },
    });
    return {
      art: Object.values(art),
      parallax: options.parallax,
      batch(frame, projection, artSet) {
        surface.projection = projection;
        surface.art = artSet;
        batch.count = 0;
        batch.scale = options.scale?.(frame.world, app) ?? 1;
        beginShapes(artSet);
        draw(brush, frame, app);
        if (cache) flush(cache, projection.scale * batch.scale);
        return batch;
      },
    };
  };
}
