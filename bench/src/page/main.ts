import { checkPositions } from '../reference/positions.ts';
import { HEIGHT, type Scene, WIDTH } from '../reference/scene.ts';
import type { Contestants } from './entrant.ts';
import { countFrames } from './frame-rate.ts';
import { checkPicture } from './picture.ts';
import { drawSheet } from './sheet.ts';
import { timeFrames } from './time-frames.ts';

/** One contestant in one scene, as the harness drives it. */
export interface Stand {
  /** Runs frames, each between two trace events that carry `label`, and gives the real time that they took in ms. */
  time(frames: number, label: string): number;
  /** Runs frames as the display allows for a while, and gives their number per second. */
  play(milliseconds: number): Promise<number>;
  /** The median number of bytes that a frame allocates. */
  garbage(frames: number): number;
  /** Throws unless the positions are those of `claimed`, and the last timed frame drew every critter. */
  check(claimed: Scene): void;
  /** Runs some frames, and throws unless the last one shows `claimed`. */
  checkPicture(claimed: Scene): void;
}

declare global {
  var stand: Stand;
  var enter: (contestant: string, scene: Scene) => Promise<void>;
  interface Performance {
    readonly memory: { readonly usedJSHeapSize: number };
  }
}

/** Frames before a picture is compared. With looks, enough for every animation to have started. */
const PICTURE_FRAMES = { plain: 4, looks: 21 };

globalThis.enter = async (contestant, scene) => {
  document.body.style.cssText = `margin:0;width:${WIDTH}px;height:${HEIGHT}px;overflow:hidden;background:#000`;
  const { critters, tiles = critters }: Contestants = await import(`./contestants/${contestant}.ts`);
  const sheet = await drawSheet();
  const entrant = await (scene.tiles ? tiles : critters)(scene, sheet);
  const isCut = 'cut' in globalThis;
  if (isCut) document.body.style.visibility = 'hidden';
  let tick = 0;
  const frame = (): void => {
    entrant.frame();
    tick += scene.ticks ?? 1;
  };

  globalThis.stand = {
    time: (frames, label) => timeFrames(frames, label, frame),
    play: (milliseconds) => countFrames(milliseconds, frame),
    garbage(frames) {
      const bytes = Array.from({ length: frames }, () => {
        cut.drain();
        const before = performance.memory.usedJSHeapSize;
        frame();
        return performance.memory.usedJSHeapSize - before;
      });
      return bytes.sort((a, b) => a - b)[frames >> 1];
    },
    check(claimed) {
      if (claimed.tiles) return;
      checkPositions(claimed, tick, entrant.locate ?? (() => ({ x: Number.NaN, y: Number.NaN })));
      if (isCut && cut.quads < claimed.count) throw new Error(`It drew ${cut.quads} of ${claimed.count} critters.`);
    },
    checkPicture(claimed) {
      for (let left = PICTURE_FRAMES[scene.looks ? 'looks' : 'plain']; left; left--) frame();
      checkPicture(claimed, sheet, tick, entrant);
    },
  };
};
