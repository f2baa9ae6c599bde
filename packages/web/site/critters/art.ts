import { Critter } from '@skitter/game';
import { type Flipbook, type Plane, paint } from '@skitter/web';
import bad1 from './art/bad-1.svg';
import bad2 from './art/bad-2.svg';
import good1 from './art/good-1.svg';
import good2 from './art/good-2.svg';
import meadow from './art/meadow.svg';
import tallMeadow from './art/meadow-tall.svg';
import net from './art/net.svg';
import spray from './art/spray.svg';

const meadowWhen = (src: string, isTurned: boolean): Plane =>
  paint(
    { meadow: src },
    (brush, { world }, { camera }) => {
      const { width, height } = world.game.size;
      if (!!camera.radians === isTurned) brush('meadow', width / 2, height / 2);
    },
    { upright: true },
  );

/** The meadow, and a tall one for a turned field. Each has a plane of its own, so that only the one on show is painted. */
export const scenery: Plane[] = [meadowWhen(meadow, false), meadowWhen(tallMeadow, true)];

/** What shows at the edge while the picture shakes. */
export const GRASS = 0xb2da82;

const flutter = (durationMs: number, ...poses: string[]): Flipbook => ({
  frames: poses.map((src) => ({ src, durationMs })),
});

/** By kind. Each is 64 px square. */
export const critterArt = { [Critter.good]: flutter(140, good1, good2), [Critter.bad]: flutter(90, bad1, bad2) };

/** Each kind with the tool that removes it. */
export const cast: Record<number, { name: string; portrait: string; tool: string; toolArt: string }> = {
  [Critter.good]: { name: 'butterfly', portrait: good1, tool: 'Net', toolArt: net },
  [Critter.bad]: { name: 'bug', portrait: bad1, tool: 'Spray', toolArt: spray },
};

/** How either tool is held: its width in world pixels, its working point, and how it moves when it is used. */
export const TOOL = {
  width: 128,
  hotspot: { x: 40 / 128, y: 40 / 128 },
  swing: { rotate: ['-28deg', '8deg', '0deg'], scale: [0.85, 1.05, 1] },
};
