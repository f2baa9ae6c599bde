import type { XmlElement } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { within } from '../files/errors.ts';
import { childElements, toBoolean, toNumber } from '../files/parse.ts';
import { count, finite, validate } from '../files/validate.ts';

const number = v.pipe(v.string(), v.transform(toNumber), finite);
const pixels = v.pipe(number, count);

const subTexture = v.object({
  name: v.string(),
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  frameX: v.optional(number, '0'),
  frameY: v.optional(number, '0'),
  frameWidth: v.optional(pixels, '0'),
  frameHeight: v.optional(pixels, '0'),
  pivotX: v.optional(number),
  pivotY: v.optional(number),
  rotated: v.optional(v.pipe(v.string(), v.transform(toBoolean), v.boolean()), 'false'),
});

/** Rewrites the XML of Starling and Sparrow, which Kenney's packs use, as Phaser's JSON. */
export function translateStarling(root: XmlElement): unknown {
  if (root.name !== 'TextureAtlas') throw new Error(`expected a <TextureAtlas> but found <${root.name}>`);
  const frames = childElements(root).map((element, index) =>
    within(`frame "${element.attributes.name ?? index}"`, () => translateFrame(element)),
  );
  return { textures: [{ image: root.attributes.imagePath, frames }] };
}

function translateFrame({ name: tag, attributes }: XmlElement): unknown {
  if (tag !== 'SubTexture') throw new Error(`expected a <SubTexture> but found <${tag}>. Export for Starling.`);
  const { name, x, y, width, height, rotated, pivotX, pivotY, ...trim } = validate(subTexture, attributes);
  // Starling gives the size of a rotated picture as it lies in the image, and the JSON as it stands upright.
  const [w, h] = rotated ? [height, width] : [width, height];
  const sourceSize = { w: trim.frameWidth || w, h: trim.frameHeight || h };
  const hasPivot = pivotX !== undefined && pivotY !== undefined && sourceSize.w > 0 && sourceSize.h > 0;
  return {
    filename: name,
    frame: { x, y, w, h },
    rotated,
    spriteSourceSize: { x: 0 - trim.frameX, y: 0 - trim.frameY },
    sourceSize,
    pivot: hasPivot ? { x: pivotX / sourceSize.w, y: pivotY / sourceSize.h } : undefined,
  };
}
