import { cos, sin } from '../../math/trigonometry.ts';
import type { Point } from '../files/geometry.ts';
import { cssColor } from './color.ts';
import { buildProperties } from './properties.ts';
import type { RawObject, RawTileset } from './syntax/schema.ts';
import type { FoundTile } from './tiles.ts';
import type { TiledObject, TiledShape } from './types.ts';

/** An object as written, over its template. `url` is the file that holds it. */
export function buildObject(raw: RawObject, url: string, template?: TiledObject): TiledObject {
  return {
    id: raw.id ?? 0,
    name: raw.name || (template?.name ?? ''),
    kind: raw.type || raw.class || (template?.kind ?? ''),
    x: raw.x ?? 0,
    y: raw.y ?? 0,
    sortY: raw.y ?? 0,
    width: raw.width || (template?.width ?? 0),
    height: raw.height || (template?.height ?? 0),
    rotationDegrees: raw.rotation ?? template?.rotationDegrees ?? 0,
    visible: raw.visible ?? template?.visible ?? true,
    opacity: raw.opacity ?? template?.opacity ?? 1,
    properties: { ...template?.properties, ...buildProperties(raw.properties, url) },
    ...(writtenShape(raw) ?? inheritedShape(template)),
  };
}

function writtenShape(raw: RawObject): TiledShape | undefined {
  if (raw.gid) return { shape: 'tile', gid: raw.gid };
  if (raw.polygon) return { shape: 'polygon', points: raw.polygon };
  if (raw.polyline) return { shape: 'polyline', points: raw.polyline };
  if (raw.text) {
    const { text, fontfamily: fontFamily, pixelsize: fontSize, halign: alignX, valign: alignY, ...rest } = raw.text;
    const color = cssColor(rest.color) ?? '#000000ff';
    return { shape: 'text', text, style: { ...rest, fontFamily, fontSize, alignX, alignY, color } };
  }
  const shape = (['ellipse', 'capsule', 'point'] as const).find((name) => raw[name]);
  return shape && { shape };
}

function inheritedShape(template: TiledObject | undefined): TiledShape {
  if (!template) return { shape: 'rectangle' };
  if ('gid' in template) return { shape: template.shape, gid: template.gid };
  if ('points' in template) return { shape: template.shape, points: template.points };
  if ('text' in template) return { shape: template.shape, text: template.text, style: template.style };
  return { shape: template.shape };
}

/** Gives a tile object what it inherits from its tile, and moves its position to its picture's top left. */
export function applyTile(object: TiledObject, tile: FoundTile, alignment: RawTileset['objectalignment']): void {
  const { data, size, tileset } = tile;
  object.kind ||= data?.kind ?? '';
  object.properties = { ...data?.properties, ...object.properties };
  object.width ||= size.width;
  object.height ||= size.height;

  const name = alignment === 'unspecified' ? 'bottomleft' : alignment;
  const across = object.width * (name.endsWith('left') ? 0 : name.endsWith('right') ? 1 : 0.5);
  const down = object.height * (name.startsWith('top') ? 0 : name.startsWith('bottom') ? 1 : 0.5);
  // The tileset's drawing offset is stretched with the picture.
  const stretch = [size.width ? object.width / size.width : 1, size.height ? object.height / size.height : 1];
  const [scaleX, scaleY] = tileset.keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch;
  const corner = { x: tileset.offset.x * scaleX - across, y: tileset.offset.y * scaleY - down };
  // Tiled turns the object around its alignment point, which carries the corner along.
  const { x, y } = turn(corner, object.rotationDegrees);
  object.x += x;
  object.y += y;
}

/** Turns a point clockwise. Equal in every JavaScript engine and exact at quarter turns, so turned tiles stay on the grid. */
export function turn(point: Point, degrees: number): Point {
  const radians = ((degrees % 90) * Math.PI) / 180;
  let [x, y] = [cos(radians), sin(radians)];
  for (let turns = Math.trunc(degrees / 90) & 3; turns > 0; turns--) [x, y] = [-y, x];
  return { x: point.x * x - point.y * y, y: point.x * y + point.y * x };
}
