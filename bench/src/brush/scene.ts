/**
 * Things that bounce in the field. In `shapes` each is a circle or a rectangle, and in `numbers` a number that changes on
 * every frame. In `mixed` each is a sprite, sorted by y, and some also have a glow that is added, a bar or a number.
 * `sorted` is the sprites alone.
 */
export interface BrushScene {
  readonly name: 'shapes' | 'numbers' | 'mixed' | 'sorted';
  readonly count: number;
}

/** A contestant that has set up a scene in the page. */
export interface Painter {
  /** From back to front. */
  readonly canvases: readonly HTMLCanvasElement[];
  /** Runs one tick, and draws. */
  frame(): void;
  /** How far the picture is behind the last tick, if it interpolates. */
  readonly lagTicks?: number;
  readonly isUnsorted?: boolean;
}

/** The sprites' sheet, and a bitmap font of the characters from the space on, for the peers that are fastest with one. */
export interface Images {
  readonly sheet: HTMLImageElement;
  readonly font: HTMLImageElement;
}

export type BrushContestant = (scene: BrushScene, images: Images) => Promise<Painter>;

export const COLORS = [0xff6b5e, 0x5fd068, 0x5aa9ff, 0xffc53d, 0xc792ff, 0x4fd8d0, 0xff9ecb];
export const FONT = { family: 'monospace', size: 20, width: 12, height: 24, characters: 32 };
export const GLOW = { radius: 26, color: 0x805020 };
export const BAR = { width: 32, height: 6, above: 22, color: 0x5fd068, background: 0x606060 };
export const NUMBER_ABOVE = 38;

export const isCircle = (slot: number): boolean => slot % 2 === 0;
export const colorOf = (slot: number): number => COLORS[slot % COLORS.length];
/** A circle's radius. A rectangle is three times this wide, and twice this tall. */
export const radiusOf = (slot: number): number => 6 + (slot % 9);
export const numberOf = (slot: number, tick: number): number => 1000 + ((slot * 613 + tick * 37) % 9000);
export const shareOf = (slot: number, tick: number): number => 0.1 + ((slot * 7 + tick) % 90) / 100;

/** In the mixed scene, every slot that is a multiple of these has one. */
export const EVERY = { bar: 5, glow: 10, number: 20 };

export const slotsOf = (count: number, step = 1): number[] =>
  Array.from({ length: Math.ceil(count / step) }, (_, at) => at * step);

/** How many slots, from the first, can have a glow, a bar or a number. */
export const adornedIn = ({ name, count }: BrushScene): number => (name === 'mixed' ? count : 0);
