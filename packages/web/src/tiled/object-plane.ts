import type { TiledMap, TiledObject, TiledObjectLayer } from '@skitter/engine/tiled';
import { loadImage } from '../draw/art.ts';
import type { Plane } from '../draw/batch.ts';
import { createPen } from '../draw/pen.ts';
import { blendOf, lookOf } from './layer-look.ts';
import { loadTileArt, type TileArt, tilesetOf } from './tile-art.ts';

export type TileObject = TiledObject & { readonly shape: 'tile' };

/** Up to this many sizes get art of their own, which is sharp. With more, each tile has one picture, which is stretched. */
const MAX_SIZED_ART = 256;

const sizeKeyOf = ({ gid, width, height }: TileObject): string => `${gid} ${width} ${height}`;

/** The plane of some of a layer's tile objects. They never move, so its batch is filled once. */
export function objectPlane(map: TiledMap, layer: TiledObjectLayer, objects: readonly TileObject[]): Plane {
  const blend = blendOf(layer);
  const ordered = layer.drawOrder === 'topdown' ? [...objects].sort((a, b) => a.sortY - b.sortY) : objects;
  const isSized = new Set(objects.map(sizeKeyOf)).size <= MAX_SIZED_ART;
  const keyOf = isSized ? sizeKeyOf : ({ gid }: TileObject) => `${gid}`;
  const examples = [...new Map(objects.map((object) => [keyOf(object), object])).values()];
  const kinds = new Map(examples.map((object, kind) => [keyOf(object), kind]));
  return async (app, imageAt = loadImage) => {
    const ownSized = await Promise.all(examples.map(({ gid }) => loadTileArt(map, gid, imageAt)));
    const art = ownSized.map((tile, kind) =>
      resized(tile, isSized ? pictureSize(map, examples[kind], tile) : tile.frames[0]),
    );
    const { shift, color, opacity } = lookOf(app, map, layer);
    const { batch, put } = createPen({ blend }, true);
    for (const object of ordered) {
      const kind = kinds.get(keyOf(object)) as number;
      const { width, height } = pictureSize(map, object, ownSized[kind]);
      const [picture] = art[kind].frames;
      const radians = (object.rotationDegrees * Math.PI) / 180;
      // A picture that keeps its proportions lies in the middle of its object.
      const [across, down] = [((object.width || width) - width) / 2, ((object.height || height) - height) / 2];
      const x = shift.x + object.x + across * Math.cos(radians) - down * Math.sin(radians);
      const y = shift.y + object.y + across * Math.sin(radians) + down * Math.cos(radians);
      const [scaleX, scaleY] = [width / picture.width, height / picture.height];
      put(kind, x, y, { radians, scaleX, scaleY, color, opacity: opacity * object.opacity });
    }
    let isDrawn = false;
    return {
      art,
      parallax: layer.parallax,
      batch() {
        batch.change = isDrawn ? 'nothing' : 'anything';
        isDrawn = true;
        return batch;
      },
    };
  };
}

function pictureSize(map: TiledMap, object: TileObject, { frames: [own] }: TileArt): { width: number; height: number } {
  const [width, height] = [object.width || own.width, object.height || own.height];
  if (!tilesetOf(map, object.gid)?.keepsAspect) return { width, height };
  const scale = Math.min(width / own.width, height / own.height);
  return { width: own.width * scale, height: own.height * scale };
}

const resized = ({ frames, loop }: TileArt, { width, height }: { width: number; height: number }): TileArt => ({
  frames: frames.map((frame) => ({ ...frame, width, height, anchor: { x: 0, y: 0 } })),
  loop,
});
