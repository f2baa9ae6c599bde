import { checkPositions, type Locate } from '../../reference/positions.ts';
import type { Scene } from '../../reference/scene.ts';
import type { Job } from '../job.ts';

/** One world of a scene, without drawing. */
export interface Ticker {
  /** The first tick is 1. */
  step(tick: number): void;
  readonly locate: Locate;
}

/** The job of one tick in each of a scene's simulations. */
export const tickJob =
  (createTicker: (scene: Scene) => Ticker) =>
  (scene: Scene): Job => {
    const tickers = Array.from({ length: scene.simulations ?? 1 }, () => createTicker(scene));
    let tick = 0;
    return {
      work() {
        tick++;
        for (const ticker of tickers) ticker.step(tick);
      },
      check() {
        for (const { locate } of tickers) checkPositions(scene, tick, locate);
      },
    };
  };
