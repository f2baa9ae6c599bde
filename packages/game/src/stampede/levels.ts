import { Animation, hypot, Kind, Lifetime, Position, Velocity, type World } from '@skitter/engine';
import { fullCrowd } from './bugs.ts';
import { Butterfly, Gardener, type Hit, type Stampede } from './declaration.ts';
import { nearestOf, standing } from './gardeners.ts';
import { butterfliesFor, FULL_HEALTH, lureReach, MAX_RANK, PICKS, Piece, UPGRADES } from './tables.ts';

const CATCH_REACH = 22;
const BUTTERFLY_SPEED = 380;

/** A queen frees a cloud of butterflies. Another bug may free one, less often the larger the crowd. */
export function freeButterflies(world: World<Stampede>, { x, y, kind }: Hit): void {
  const { random } = world;
  const chance = Math.min(0.6, 0.02 + 40 / fullCrowd(world));
  const [count, spread] = kind === Piece.queen ? [30, 70] : [Number(random.chance(chance)), 0];
  for (let i = 0; i < count; i++) {
    const place = { x: x + random.range(-spread, spread), y: y + random.range(-spread, spread) };
    const looks = [Kind({ value: Piece.butterfly }), Animation({ startTick: world.clock })];
    world.spawn(Butterfly(), Position(place), Velocity(), Lifetime({ untilTick: world.after(25) }), ...looks);
  }
}

/** A butterfly that has once set off for a gardener keeps coming, however far they run. */
export function lureButterflies(world: World<Stampede>): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const gardeners = [...standing(world)];
  if (gardeners.length === 0) return;
  for (const butterfly of world.query(Butterfly)) {
    const gardener = nearestOf(gardeners, x, y, x[butterfly], y[butterfly]);
    const [toX, toY] = [x[gardener] - x[butterfly], y[gardener] - y[butterfly]];
    const gap = hypot(toX, toY);
    if (gap <= CATCH_REACH) {
      world.state.butterflies++;
      world.emit('butterflyCaught', world.get(butterfly, Position));
      world.despawn(butterfly);
    } else if (vx[butterfly] || vy[butterfly] || gap <= lureReach(world.state.ranks.magnet)) {
      world.set(butterfly, Velocity({ x: (toX / gap) * BUTTERFLY_SPEED, y: (toY / gap) * BUTTERFLY_SPEED }));
    }
  }
}

/** A full bar heals a little, and earns a choice. */
export function gainLevel(world: World<Stampede>): void {
  const { state } = world;
  if (state.butterflies < butterfliesFor(state.level)) return;
  state.butterflies -= butterfliesFor(state.level++);
  state.choicesOwed++;
  const { health } = world.columns(Gardener);
  for (const gardener of standing(world)) health[gardener] = Math.min(FULL_HEALTH, health[gardener] + 8);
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
  if (state.mode === 'choosing') resume(world);
  else state.pickTick = world.after(0.5);
}

/** Nobody is bitten until the hand that chose has had time to get back to steering. */
function resume(world: World<Stampede>): void {
  world.enter('playing');
  const { safeTick } = world.columns(Gardener);
  for (const gardener of world.query(Gardener)) safeTick[gardener] = Math.max(safeTick[gardener], world.after(0.7));
}
