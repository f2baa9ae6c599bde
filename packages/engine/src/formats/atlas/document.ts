import * as v from 'valibot';
import { within } from '../files/errors.ts';
import { count, finite, parseJson, unsupported, validate } from '../files/validate.ts';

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

const atlas = v.object({
  textures: unsupported('multi-image atlases are not supported. Export as "JSON (Hash)" or "JSON (Array)".'),
  frames: keyed,
  animations: v.optional(keyed, {}),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      size: v.optional(size),
      frameTags: v.optional(v.array(tag), []),
      slices: v.optional(v.array(slice), []),
    }),
    {},
  ),
});

type RawFrame = v.InferOutput<typeof frame> & { name: string };
export type RawTag = v.InferOutput<typeof tag>;

export interface AtlasDocument {
  /** In the file's order, which tags count by. */
  frames: RawFrame[];
  animations: [name: string, frameNames: string[]][];
  meta: v.InferOutput<typeof atlas>['meta'];
}

export function parseAtlas(text: string): AtlasDocument {
  const { frames, animations, meta } = validate(atlas, parseJson(text));
  const isList = Array.isArray(frames);
  return {
    frames: (isList ? Object.keys(frames) : frameKeysAsWritten(text)).map((key) => {
      const raw = within(`frame "${key}"`, () => validate(frame, frames[key]));
      return { ...raw, name: (isList && raw.filename) || key };
    }),
    animations: Object.entries(animations).map(([name, frameNames]) => [
      name,
      within(`animation "${name}"`, () => validate(v.pipe(v.array(v.string()), v.nonEmpty()), frameNames)),
    ]),
    meta,
  };
}

/** `JSON.parse` moves keys such as "10" to the front and merges equal ones. Either would shift the tags. */
function frameKeysAsWritten(validJson: string): string[] {
  const keys = new Set<string>();
  let depth = 0;
  let section = '';
  for (const [token, key, colon] of validJson.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (colon && depth === 1) section = JSON.parse(key);
    else if (colon && depth === 2 && section === 'frames') {
      const name: string = JSON.parse(key);
      if (keys.has(name)) throw new Error(`two frames are named ${key}. Rename one, or export as an array.`);
      keys.add(name);
    }
  }
  return [...keys];
}
