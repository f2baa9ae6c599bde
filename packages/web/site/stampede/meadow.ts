import { noise, Position } from '@skitter/engine';
import { BURROW_SECONDS, Burrow, MEADOW, type Stampede } from '@skitter/game/stampede';
import { paint } from '@skitter/web';
import { BERRY, scenery } from './art.ts';

const PLANTS = ['tuft', 'daisies', 'patch', 'tuft', 'clover'] as const;
const PLANT_SPACING = 150;
const HEDGE_SPACING = 100;

/** One plant somewhere in each cell of a grid, and a hedge all round. */
function layOutScenery(): { name: keyof typeof scenery; x: number; y: number }[] {
  const places: ReturnType<typeof layOutScenery> = [];
  for (let row = 0; row * PLANT_SPACING < MEADOW.height; row++) {
    for (let column = 0; column * PLANT_SPACING < MEADOW.width; column++) {
      const [kind, across, down] = [1, 2, 3].map((seed) => noise(column, row, seed));
      const name = PLANTS[Math.floor(kind * 997) % PLANTS.length];
      places.push({ name, x: (column + across) * PLANT_SPACING, y: (row + down) * PLANT_SPACING });
    }
  }
  for (let y = 0; y <= MEADOW.height; y += HEDGE_SPACING / 2) {
    const isEnd = y === 0 || y === MEADOW.height;
    for (let x = 0; x <= MEADOW.width; x += isEnd ? HEDGE_SPACING : MEADOW.width) {
      places.push({ name: 'hedge', x: isEnd ? x : x + (x ? 25 : -25), y });
    }
  }
  return places;
}

const places = layOutScenery();

/** The ground is the stage's own colour with a few small pictures on it, which costs little without a GPU. */
export const meadow = paint<keyof typeof scenery, Stampede>(scenery, (brush, { world, seconds }) => {
  for (const { name, x, y } of places) brush(name, x, y);
  for (const hole of world.query(Burrow)) {
    const { x, y } = world.get(hole, Position);
    const secondsLeft = (world.get(hole, Burrow).openTick - world.clock) * world.tickSeconds;
    const grown = 1 - secondsLeft / BURROW_SECONDS;
    brush.circle(x, y, 34, { color: BERRY, alpha: 0.25 + 0.4 * grown });
    brush('burrow', x + Math.sin(seconds * 50) * 1.5 * grown, y, { scale: 0.4 + 0.6 * grown });
  }
});
