import { Animation, hypot, Kind, Lifetime, Position, spatialIndex, Velocity, type World } from '@skitter/engine';
import { fullCrowd } from './bugs.ts';
import { Butterfly, Fallen, Gardener, type Hit, PICKS, type Stampede } from './declaration.ts';
import { butterfliesFor, FULL_HEALTH, MAX_RANK, Piece, UPGRADES } from './tables.ts';

const CATCH_REACH = 22;
const BUTTERFLY_SPEED = 380;
const HEALTH_PER_LEVEL = 8;

export const lureReach = ({ ranks }: Stampede['state']): number => 120 + 55 * ranks.magnet;

/** A queen frees a cloud of butterflies. Another bug may free one, less often the larger the crowd. */
export function freeButterflies(world: World<Stampede>, { x, y, kind }: Hit): void {
  const { random } = world;
  const chance = Math.min(0.6, 0.02 + 40 / fullCrowd(world));
  const [count, spread] = kind === Piece.queen ? [30, 70] : [Number(random.chance(chance)), 0];
  for (let i = 0; i < count; i++) {
    world.spawn(
      Butterfly(),
      Kind({ value: Piece.butterfly }),
      Position({ x: x + random.range(-spread, spread), y: y + random.range(-spread, spread) }),
      Velocity(),
      Animation({ startTick: world.clock }),
      Lifetime({ untilTick: world.after(25) }),
    );
  }
}

/** A butterfly that has once set off for a gardener keeps coming, however far they run. */
export function lureButterflies(world: World<Stampede>): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const gardeners = spatialIndex(world, Gardener, Fallen.not);
  const reach = lureReach(world.state);
  for (const butterfly of world.query(Butterfly)) {
    const place = { x: x[butterfly], y: y[butterfly] };
    const gardener = gardeners.nearest(place, vx[butterfly] || vy[butterfly] ? Infinity : reach);
    if (!gardener) continue;
    const [dx, dy] = [x[gardener] - place.x, y[gardener] - place.y];
    const gap = hypot(dx, dy);
    if (gap > CATCH_REACH) {
      vx[butterfly] = (dx / gap) * BUTTERFLY_SPEED;
      vy[butterfly] = (dy / gap) * BUTTERFLY_SPEED;
      continue;
    }
    world.despawn(butterfly);
    world.state.butterflies++;
    world.emit('butterflyCaught', place);
  }
}

/** A full bar heals a little, and earns a choice. */
export function gainLevel(world: World<Stampede>): void {
  const { state } = world;
  if (state.butterflies < butterfliesFor(state.level)) return;
  state.butterflies -= butterfliesFor(state.level++);
  state.choicesOwed++;
  const { health } = world.columns(Gardener);
  for (const gardener of world.query(Gardener, Fallen.not)) {
    health[gardener] = Math.min(FULL_HEALTH, health[gardener] + HEALTH_PER_LEVEL);
  }
  world.emit('levelReached', { level: state.level });
}

export function offerUpgrades(world: World<Stampede>): void {
  const { state } = world;
  if (state.choicesOwed === 0 || state.offer.length > 0) return;
  const open = UPGRADES.filter((upgrade) => state.ranks[upgrade] < MAX_RANK);
  world.random.shuffle(open);
  state.offer = open.slice(0, PICKS.length);
  state.choicesOwed--;
  if (state.offer.length > 0 && world.options.waitsForChoice) world.enter('choosing');
}

/** Upgrades are the whole team's, and whoever picks first decides. */
export function takePick(world: World<Stampede>): void {
  const { state, inputs } = world;
  const upgrade = state.offer.find((_, slot) => inputs.some(({ pressed }) => pressed.includes(PICKS[slot])));
  if (!upgrade || !world.due(state.pickTick)) return;
  state.ranks[upgrade]++;
  state.offer = [];
  world.emit('upgradeChosen', { upgrade });
  if (state.mode !== 'choosing') {
    state.pickTick = world.after(0.5);
    return;
  }
  world.enter('playing');
  // Time for the hand that chose to get back to steering.
  const { safeTick } = world.columns(Gardener);
  for (const gardener of world.query(Gardener)) safeTick[gardener] = Math.max(safeTick[gardener], world.after(0.7));
}
