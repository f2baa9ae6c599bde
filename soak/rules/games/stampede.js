import { Position } from '@skitter/engine';
import { Fallen, FULL_HEALTH, Gardener, MAX_RANK, MEADOW, stampede } from '@skitter/game/stampede';
import { isWithin, must } from '../invariants.js';

export default {
  game: stampede,
  most: { entities: stampede.capacity - 1, stateCharacters: 600, snapshotBytes: 1_500_000 },
  features: ['four gardeners'],
  /** Random play never lasts, so some runs start near a queen, or near the end. */
  options: (random) => ({ waitsForChoice: random.chance(0.5), startSeconds: random.pick([0, 0, 30, 88, 88, 298]) }),
  /** A change of length would forget where the run was to start. */
  guide(frame, world) {
    if (world.options.startSeconds === 0) return;
    for (const input of frame.players ?? [frame]) {
      if (input?.pressed) input.pressed = input.pressed.filter((action) => action !== 'switchLength');
    }
  },
  check(world, _before, reach) {
    const { mode, ranks, offer } = world.state;
    const gardeners = world.query(Gardener);
    must(gardeners.length === world.players.length, 'each player has one gardener');
    for (const gardener of gardeners) {
      const { health } = world.get(gardener, Gardener);
      const { x, y } = world.get(gardener, Position);
      must(isWithin(health, 0, FULL_HEALTH), 'health is from none to full');
      must((health === 0) === world.has(gardener, Fallen), 'a gardener has fallen just when they have no health');
      must(
        mode !== 'playing' || (isWithin(x, 0, MEADOW.width) && isWithin(y, 0, MEADOW.height)),
        'gardeners stay in the meadow',
      );
    }
    must(Math.max(...Object.values(ranks)) <= MAX_RANK, 'no upgrade passes its top rank');
    must(mode !== 'choosing' || offer.length > 0, 'play waits only while there is something to choose');
    if (gardeners.length === 4) reach('four gardeners');
  },
};
