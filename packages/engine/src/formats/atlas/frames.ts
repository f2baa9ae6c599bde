import type { Point } from '../files/geometry.ts';
import type { AtlasDocument } from './document.ts';
import type { AtlasFrame } from './types.ts';

/** The document's frames, in its order. `srcOf` resolves the name of an image. */
export function buildFrames({ frames, meta }: AtlasDocument, srcOf: (image?: string) => string): AtlasFrame[] {
  // Aseprite keeps pivots in slices. A slice's key holds from its frame until the next key.
  const pivotSlice = meta.slices.find(({ keys }) => keys.some((key) => key.pivot));
  const sliceKeys = new Map(pivotSlice?.keys.map((key) => [key.frame, key]));
  let slicePivot: Point | undefined;

  return frames.map((raw, index) => {
    const { x, y, w, h } = raw.frame;
    const area = raw.rotated ? { x, y, width: h, height: w } : { x, y, width: w, height: h };
    if (raw.size && (x + area.width > raw.size.w || y + area.height > raw.size.h)) {
      throw new Error(`frame "${raw.name ?? index}" reaches outside the ${raw.size.w}x${raw.size.h} image`);
    }
    const { w: width, h: height } = raw.sourceSize ?? raw.frame;
    const { rotated, spriteSourceSize: trimmed, duration: durationMs } = raw;
    // Aseprite's inner padding widens the frame on all four sides, around the trimmed picture.
    const padding = Math.max(0, Math.min(w - (trimmed.w ?? w), h - (trimmed.h ?? h)) >> 1);
    const offset = { x: trimmed.x - padding, y: trimmed.y - padding };
    const frame: AtlasFrame = {
      src: srcOf(raw.image),
      area,
      rotated,
      offset,
      width,
      height,
      sourceSize: { width, height },
      durationMs,
    };

    const key = sliceKeys.get(index);
    if (key) slicePivot = key.pivot && { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y };
    const anchor = raw.anchor ?? raw.pivot;
    if (anchor) frame.anchor = anchor;
    else if (slicePivot && width && height) frame.anchor = { x: slicePivot.x / width, y: slicePivot.y / height };
    return frame;
  });
}
