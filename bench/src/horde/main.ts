import { comparePicture } from '../page/picture.ts';
import { drawSheet, SIDE } from '../page/sheet.ts';
import { timeFrames } from '../page/time-frames.ts';
import { type Horde, isInView } from '../reference/horde.ts';
import type { Outcome } from '../reference/horde-outcome.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from './entrant.ts';

/** One contestant's whole game, as the harness drives it. */
interface HordeStand {
  /** Goes back to the start, and runs one frame and then `frames` more between trace events. Gives the real ms of those. */
  time(frames: number, label: string): number;
  /** Throws unless the last frame drew every enemy in view. */
  outcome(): Outcome;
  /** Throws unless a frame shows everyone in view, in order of `depthOf`. */
  checkPicture(depthOf?: (y: number) => number): void;
}

declare global {
  var horde: HordeStand;
  var enterHorde: (contestant: string, start: Horde) => Promise<void>;
}

globalThis.enterHorde = async (contestant, start) => {
  document.body.style.cssText = `margin:0;width:${WIDTH}px;height:${HEIGHT}px;overflow:hidden;background:#000`;
  const { play }: { play: HordeContestant } = await import(`./contestants/${contestant}.ts`);
  const sheet = await drawSheet();
  const entrant = await play(start, sheet);
  if ('cut' in globalThis) document.body.style.visibility = 'hidden';
  globalThis.horde = {
    time(frames, label) {
      entrant.reset();
      timeFrames(1, '', entrant.frame);
      return timeFrames(frames, label, entrant.frame);
    },
    outcome() {
      const outcome = entrant.outcome();
      const inView = outcome.enemies.filter(({ x, y }) => isInView(outcome.hero, x, y)).length;
      // An enemy on the very edge may have been culled a step earlier.
      if (cut.quads < 0.98 * inView) throw new Error(`It drew ${cut.quads} of the ${inView} enemies in view.`);
      return outcome;
    },
    checkPicture(depthOf = (y) => y) {
      entrant.reset();
      for (let left = 3; left; left--) entrant.frame();
      const { hero, enemies } = entrant.outcome();
      comparePicture(entrant.canvas, (context) => {
        context.translate(WIDTH / 2 - hero.x - SIDE / 2, HEIGHT / 2 - hero.y - SIDE / 2);
        for (const place of [hero, ...enemies].sort((a, b) => depthOf(a.y) - depthOf(b.y))) {
          const left = (place === hero ? HERO_PICTURE : ENEMY_PICTURE) * SIDE;
          context.drawImage(sheet, left, 0, SIDE, SIDE, place.x, place.y, SIDE, SIDE);
        }
      });
    },
  };
};
