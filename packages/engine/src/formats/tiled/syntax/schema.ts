// Tiled's JSON format. XML is translated into it first, so both syntaxes meet the same checks and defaults.
import * as v from 'valibot';
import { count, finite, integer, unsupported } from '../../files/validate.ts';

const size = v.pipe(integer, v.minValue(1));
const text = v.optional(v.string(), '');
const point = v.object({ x: finite, y: finite });
const color = v.optional(v.pipe(v.string(), v.regex(/^#?([\da-f]{6}|[\da-f]{8})?$/i, 'expected #RRGGBB or #AARRGGBB')));
const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);
const choice = <const Options extends [string, ...string[]]>(...options: Options) =>
  v.optional(v.picklist(options), options[0] as Options[number]);
const oldFormat = 'expected a list. If Tiled before 1.2 wrote this file, save it again in a newer Tiled.';

export const typedValue = v.object({ type: v.optional(v.string()), value: v.unknown() });
const described = {
  class: text,
  properties: v.optional(v.array(v.object({ name: v.string(), ...typedValue.entries }), oldFormat), []),
};

// No defaults here: what an object leaves out comes from its template.
const object = v.object({
  ...described,
  type: text,
  name: text,
  ...v.partial(
    v.object({
      id: count,
      template: v.string(),
      gid: v.pipe(count, v.maxValue(0xffffffff)),
      ...point.entries,
      width: finite,
      height: finite,
      rotation: finite,
      opacity: finite,
      visible: v.boolean(),
      ellipse: v.boolean(),
      capsule: v.boolean(),
      point: v.boolean(),
      polygon: v.array(point),
      polyline: v.array(point),
      text: v.object({
        text,
        fontfamily: v.optional(v.string(), 'sans-serif'),
        pixelsize: v.optional(finite, 16),
        color,
        wrap: flag(false),
        bold: flag(false),
        italic: flag(false),
        underline: flag(false),
        strikeout: flag(false),
        kerning: flag(true),
        halign: choice('left', 'center', 'right', 'justify'),
        valign: choice('top', 'center', 'bottom'),
      }),
    }),
  ).entries,
});

const image = {
  image: text,
  imagewidth: v.optional(count, 0),
  imageheight: v.optional(count, 0),
  transparentcolor: color,
  imagedata: unsupported('embedded image data is not supported. Keep the image in a file of its own.'),
};

const tile = v.object({
  ...described,
  ...image,
  id: count,
  type: text,
  ...v.partial(v.object({ x: count, y: count, width: count, height: count })).entries,
  animation: v.optional(v.array(v.object({ tileid: count, duration: count })), []),
  objectgroup: v.optional(v.object({ objects: v.array(object) })),
});

export const tilesetSchema = v.object({
  source: unsupported('a tileset file cannot refer to another tileset, or to itself'),
  ...described,
  ...image,
  name: text,
  tilewidth: count,
  tileheight: count,
  tilecount: v.optional(count, 0),
  columns: v.optional(count, 0),
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  tileoffset: v.optional(point, { x: 0, y: 0 }),
  objectalignment: choice(
    ...['unspecified', 'topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'],
  ),
  tilerendersize: choice('tile', 'grid'),
  fillmode: choice('stretch', 'preserve-aspect-fit'),
  tileproperties: unsupported(oldFormat),
  tiles: v.optional(v.array(tile, oldFormat), []),
});

const tilesetReference = v.object({ firstgid: size, source: v.pipe(v.string(), v.nonEmpty()) });
const embeddedTileset = v.object({ firstgid: size, ...tilesetSchema.entries });
const tilesetUse = v.lazy((input) => (Object(input).source === undefined ? embeddedTileset : tilesetReference));

export const templateSchema = v.object({
  tileset: v.optional(tilesetReference),
  object: v.object({
    ...object.entries,
    template: unsupported('a template cannot refer to another template, or to itself'),
  }),
});

// Cells are checked as they are decoded, which is far quicker than a schema for each.
const cells = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'expected a list of tiles or a string',
);
const anyLayer = {
  ...described,
  id: v.optional(count, 0),
  name: text,
  x: v.optional(finite, 0),
  y: v.optional(finite, 0),
  offsetx: v.optional(finite, 0),
  offsety: v.optional(finite, 0),
  parallaxx: v.optional(finite, 1),
  parallaxy: v.optional(finite, 1),
  opacity: v.optional(finite, 1),
  visible: flag(true),
  tintcolor: color,
  mode: v.optional(v.string(), 'normal'),
};
const tileLayer = v.object({
  ...anyLayer,
  type: v.literal('tilelayer'),
  x: v.optional(integer, 0),
  y: v.optional(integer, 0),
  width: v.optional(count),
  height: v.optional(count),
  encoding: choice('csv', 'base64'),
  compression: choice('', 'zlib', 'gzip', 'zstd'),
  data: v.optional(cells),
  chunks: v.optional(v.array(v.object({ x: integer, y: integer, width: size, height: size, data: cells }))),
});
const objectLayer = v.object({
  ...anyLayer,
  type: v.literal('objectgroup'),
  draworder: choice('topdown', 'index'),
  objects: v.array(object),
});
const imageLayer = v.object({
  ...anyLayer,
  ...image,
  type: v.literal('imagelayer'),
  repeatx: flag(false),
  repeaty: flag(false),
});
const group = v.object({ ...anyLayer, type: v.literal('group') });
const layer: v.GenericSchema<unknown, RawLayer> = v.variant('type', [
  tileLayer,
  objectLayer,
  imageLayer,
  v.object({ ...group.entries, layers: v.optional(v.array(v.lazy(() => layer)), []) }),
]);

export const mapSchema = v.object({
  orientation: v.literal('orthogonal', (issue) => `${issue.received} maps are not supported, only orthogonal ones`),
  ...described,
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: flag(false),
  renderorder: choice('right-down', 'right-up', 'left-down', 'left-up'),
  backgroundcolor: color,
  tiledversion: text,
  parallaxoriginx: v.optional(finite, 0),
  parallaxoriginy: v.optional(finite, 0),
  tilesets: v.optional(v.array(tilesetUse), []),
  layers: v.array(layer),
});

export type RawMap = v.InferOutput<typeof mapSchema>;
export type RawTileset = v.InferOutput<typeof tilesetSchema>;
export type RawTile = v.InferOutput<typeof tile>;
export type RawObject = v.InferOutput<typeof object>;
export type RawProperty = RawObject['properties'][number];
export type RawTileLayer = v.InferOutput<typeof tileLayer>;
export type RawLayer =
  | RawTileLayer
  | v.InferOutput<typeof objectLayer>
  | v.InferOutput<typeof imageLayer>
  | (v.InferOutput<typeof group> & { layers: RawLayer[] });
