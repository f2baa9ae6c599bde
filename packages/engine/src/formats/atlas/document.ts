import * as v from 'valibot';
import { within } from '../files/errors.ts';
import { isXml, parseJsonFile, parseXmlFile } from '../files/parse.ts';
import { count, finite, unsupported, validate } from '../files/validate.ts';
import { framesAsWritten, inTagOrder } from './frame-order.ts';
import { translateStarling } from './starling.ts';

const point = v.object({ x: finite, y: finite });
const size = v.object({ w: count, h: count });

const frame = v.object({
  filename: v.optional(v.string()),
  frame: v.object({ x: count, y: count, ...size.entries }),
  rotated: v.optional(v.boolean(), false),
  spriteSourceSize: v.optional(v.object({ ...point.entries, ...v.partial(size).entries }), { x: 0, y: 0 }),
  sourceSize: v.optional(size),
  pivot: v.optional(point),
  anchor: v.optional(point),
  duration: v.optional(v.pipe(finite, v.gtValue(0)), 100),
  vertices: unsupported('polygon packing is not supported. Set the trim mode to "Trim".'),
});

const tag = v.object({
  name: v.string(),
  from: count,
  to: count,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  // Aseprite writes this number as a string.
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), count), 0),
});

const slice = v.object({ keys: v.array(v.object({ frame: count, bounds: point, pivot: v.optional(point) })) });

// Not v.record, which drops keys such as "constructor".
const keyed = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null,
  (issue) => `expected an object but received ${issue.received}`,
);

const image = { image: v.optional(v.string()), size: v.optional(size) };

const atlas = v.object({
  frames: v.optional(keyed),
  // Phaser's format, with an entry for each image.
  textures: v.optional(v.array(v.object({ ...image, frames: keyed }))),
  animations: v.optional(keyed, {}),
  meta: v.optional(
    v.object({
      ...image,
      frameTags: v.optional(v.array(tag), []),
      slices: v.optional(v.array(slice), []),
      // TexturePacker's multipack for PixiJS, with a file for each image.
      related_multi_packs: v.optional(v.array(v.string()), []),
    }),
    {},
  ),
});

/** A frame, with the image that it lies in. It has no name if an earlier frame of a list has taken it. */
type RawFrame = v.InferOutput<typeof frame> & { name?: string; image?: string; size?: v.InferOutput<typeof size> };
export type RawTag = v.InferOutput<typeof tag>;

export interface AtlasDocument {
  /** In the file's order, which tags count by. */
  frames: RawFrame[];
  animations: [name: string, frameNames: string[]][];
  meta: v.InferOutput<typeof atlas>['meta'];
}

export function parseAtlas(text: string): AtlasDocument {
  const document = isXml(text) ? translateStarling(parseXmlFile(text)) : parseJsonFile(text);
  const { frames, textures, animations, meta } = validate(atlas, document);
  const pages = textures ?? (frames && [{ frames, image: meta.image, size: meta.size }]);
  if (!pages) throw new Error('frames is missing');
  const rawFrames = pages.flatMap(({ frames, image, size }) => {
    const isList = Array.isArray(frames);
    const written = isList || textures ? Object.entries(frames) : framesAsWritten(text);
    return (!isList && meta.frameTags.length > 0 ? inTagOrder(written) : written).map(([key, value]): RawFrame => {
      const name = (isList && Object(value).filename) || key;
      return { ...within(`frame "${name}"`, () => validate(frame, value)), name, image, size };
    });
  });
  if (!textures && Array.isArray(frames)) dropRepeatedNames(rawFrames);
  return {
    frames: rawFrames,
    animations: Object.entries(animations).map(([name, frameNames]) => [
      name,
      within(`animation "${name}"`, () => validate(v.pipe(v.array(v.string()), v.nonEmpty()), frameNames)),
    ]),
    meta,
  };
}

/** Aseprite can give all the frames of a tag one file name. In a list, that name means the first of them. */
function dropRepeatedNames(frames: RawFrame[]): void {
  const taken = new Set<string | undefined>();
  for (const frame of frames) {
    if (taken.has(frame.name)) frame.name = undefined;
    taken.add(frame.name);
  }
}
