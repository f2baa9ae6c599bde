import type { Area, Point, Size } from '../files/geometry.ts';

/** One picture in an atlas. Lengths are in pixels of the image. */
export interface AtlasFrame {
  /** The image's URL or path, resolved against the atlas's own. */
  src: string;
  /** The rectangle as it lies in the image: width and height are already swapped if `rotated`. */
  area: Area;
  /** Whether the picture is stored turned 90 degrees clockwise. */
  rotated: boolean;
  /** The top left of the trimmed picture inside the untrimmed one. */
  offset: Point;
  /** The untrimmed width. */
  width: number;
  /** The untrimmed height. */
  height: number;
  /** The untrimmed size again, so that a copy with another `width` or `height` is drawn scaled. */
  sourceSize: Size;
  /** The pivot, as a fraction of the untrimmed size, where the file gives one. */
  anchor?: Point;
  /** 100 where the file gives none. */
  durationMs: number;
}

/** An Aseprite tag or a TexturePacker animation. */
export interface AtlasAnimation {
  /** In play order. Ping-pongs and repeats are unrolled, and no end is doubled. */
  frames: AtlasFrame[];
  /** False for a tag with a repeat count. */
  loop: boolean;
}

/** The pictures and animations of an atlas. A name that its file gives twice is in neither record. */
export interface Atlas {
  frames: Readonly<Record<string, AtlasFrame>>;
  animations: Readonly<Record<string, AtlasAnimation>>;
  /** The frame of this name. Throws, listing the known names, if there is none or more than one. */
  frame(name: string): AtlasFrame;
  /** The animation of this name. Throws, listing the known names, if there is none or more than one. */
  animation(name: string): AtlasAnimation;
}
