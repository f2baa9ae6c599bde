import type { Ninedraft } from '@skitter/game/ninedraft';
import { rumble, type View, withShake } from '@skitter/web';

/** Shakes a stage's picture when something breaks or hurts. */
export const shaken = (stage: View<Ninedraft>): View<Ninedraft> =>
  withShake<Ninedraft>(stage, {
    playerHurt: () => ({ pixels: 4, seconds: 0.25 }),
    blockBurned: () => ({ pixels: 2, seconds: 0.2 }),
    toolDepleted: () => ({ pixels: 3, seconds: 0.2 }),
  });

export const padRumble = rumble<Ninedraft>({
  blockHit: () => ({ strength: 0.15, seconds: 0.05 }),
  blockMined: () => ({ strength: 0.4, seconds: 0.1 }),
  playerHurt: () => ({ strength: 0.8 }),
});
