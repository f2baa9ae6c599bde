import { noise, type Point, Position } from '@skitter/engine';
import { BURROW_SECONDS, Burrow, MEADOW, type Stampede } from '@skitter/game/stampede';
import { type Brush, paint } from '@skitter/web';
import { BERRY, hedgeArt, scenery } from './art.ts';

type Name = keyof typeof scenery;

const PLANTS = ['tuft', 'daisies', 'patch', 'tuft', 'clover'] as const;
const PLANT_SPACING = 150;
const HEDGE_SPACING = 100;
/** The rough grass beyond the hedge reaches further than any camera sees. */
const WILDS = { color: 0x8fbf72, depth: 8000 };

/** One plant somewhere in each cell of a grid. */
function layOutPlants(): (Point & { name: Name })[] {
  const plants = [];
  for (let row = 0; row * PLANT_SPACING < MEADOW.height; row++) {
    for (let column = 0; column * PLANT_SPACING < MEADOW.width; column++) {
      const [kind, across, down] = [1, 2, 3].map((seed) => noise(column, row, seed));
      const name = PLANTS[Math.floor(kind * 997) % PLANTS.length];
      plants.push({ name, x: (column + across) * PLANT_SPACING, y: (row + down) * PLANT_SPACING });
    }
  }
  return plants.filter(({ x, y }) => x > 60 && x < MEADOW.width - 60 && y < MEADOW.height);
}

function layOutHedge(): Point[] {
  const bushes = [];
  for (let y = 0; y <= MEADOW.height; y += HEDGE_SPACING / 2) {
    const isEnd = y === 0 || y === MEADOW.height;
    if (isEnd) for (let x = 0; x <= MEADOW.width; x += HEDGE_SPACING) bushes.push({ x, y: y ? y + 25 : -15 });
    else bushes.push({ x: -35, y }, { x: MEADOW.width + 35, y });
  }
  return bushes;
}

const plants = layOutPlants();
const bushes = layOutHedge();

function drawWilds(brush: Brush<Name>): void {
  const { width, height } = MEADOW;
  const { color, depth } = WILDS;
  for (const x of [-depth / 2, width + depth / 2]) brush.rect(x, height / 2, depth, height + 2 * depth, { color });
  for (const y of [-depth / 2, height + depth / 2]) brush.rect(width / 2, y, width + 20, depth, { color });
}

/** The ground is the stage's own colour with a few small pictures on it, which costs little without a GPU. */
export const meadow = paint<Name, Stampede>(scenery, (brush, { world, seconds }) => {
  drawWilds(brush);
  for (const { name, x, y } of plants) brush(name, x, y);
  for (const hole of world.query(Burrow)) {
    const { x, y } = world.get(hole, Position);
    const secondsLeft = (world.get(hole, Burrow).openTick - world.clock) * world.tickSeconds;
    const grown = 1 - secondsLeft / BURROW_SECONDS;
    brush.circle(x, y, 34, { color: BERRY, alpha: 0.25 + 0.4 * grown });
    brush('burrow', x + Math.sin(seconds * 50) * 1.5 * grown, y, { scale: 0.4 + 0.6 * grown });
  }
});

/** Bugs crawl in under the hedge, so no crowd hides where the meadow ends. */
export const hedge = paint<'hedge', Stampede>(hedgeArt, (brush) => {
  for (const { x, y } of bushes) brush('hedge', x, y);
});
