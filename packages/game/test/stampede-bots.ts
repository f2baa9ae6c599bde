import { entitiesAt, Kind, Position, Radius } from '@skitter/engine';
import { Bug, Burrow, Butterfly, gardenerOf, MEADOW, Obstacle, PICKS, SPECIES } from '@skitter/game/stampede';

const WAYS = Array.from({ length: 12 }, (_, way) => ({
  x: Math.round(64 * Math.cos((way * Math.PI) / 6)) / 64,
  y: Math.round(64 * Math.sin((way * Math.PI) / 6)) / 64,
}));
/** The bot looks ten times a second, which is about as often as a person. */
const TICKS_PER_LOOK = 6;
const STRIDE = 55;

/** Starts the run, and takes the first upgrade on offer, with a favourite if there is one, and never one that it shuns. */
function pressesFor({ state }, { favourite = '', shunned = '' } = {}) {
  if (state.mode === 'title') return ['start'];
  if (state.offer.length === 0) return [];
  const slot = state.offer.includes(favourite) ? state.offer.indexOf(favourite) : Number(state.offer[0] === shunned);
  return [PICKS[slot]];
}

export const stillPlayer = (world) => ({ pressed: pressesFor(world) });

/** The way whose next stride ends furthest from harm, and nearest to butterflies and the middle of the meadow. */
function bestWay(world) {
  const { x, y } = world.columns(Position);
  const { value: kinds } = world.columns(Kind);
  const { value: radii } = world.columns(Radius);
  const here = world.get(gardenerOf(world, 0), Position);
  const threats = [Bug, Obstacle].flatMap((term) => entitiesAt(world, { ...here, radius: 190 }, term));
  const butterflies = world.query(Butterfly);
  const costOf = (way) => {
    const [toX, toY] = [here.x + way.x * STRIDE, here.y + way.y * STRIDE];
    const gapTo = (entity) => Math.sqrt((x[entity] - toX) ** 2 + (y[entity] - toY) ** 2);
    const fromEdge = Math.min(toX, toY, MEADOW.width - toX, MEADOW.height - toY);
    let cost = 2000 / Math.max(1, fromEdge - 40);
    for (const threat of threats) {
      cost += (1000 * (SPECIES[kinds[threat]]?.bite ?? 1)) / Math.max(4, gapTo(threat) - radii[threat]) ** 2;
    }
    for (const hole of world.query(Burrow)) cost += Math.max(0, 70 - gapTo(hole));
    let nearest = 700;
    for (const butterfly of butterflies) nearest = Math.min(nearest, gapTo(butterfly));
    return cost + nearest / 12;
  };
  const costs = WAYS.map(costOf);
  return WAYS[costs.indexOf(Math.min(...costs))];
}

export function createCarefulBot(taste = {}) {
  let axes = { x: 0, y: 0 };
  return (world) => {
    if (world.tick % TICKS_PER_LOOK === 0) axes = bestWay(world);
    return { pressed: pressesFor(world, taste), axes };
  };
}
