import { Position } from '@skitter/engine';
import { DIFFICULTIES, dodger, Heal } from '@skitter/game';
import { countOf, isWithin, must } from '../invariants.js';

export default {
  game: dodger,
  most: { entities: dodger.capacity - 1, stateCharacters: 2000, snapshotBytes: 10_000 },
  features: [...DIFFICULTIES, 'a minute alive', 'five hearts'],
  options: (random) => ({ difficulty: random.pick(DIFFICULTIES) }),
  /** In every other stretch, it makes for the healing items. */
  guide(frame, world) {
    const [heal] = world.query(Heal);
    if (!heal || world.state.mode !== 'playing' || world.tick % 10_000 < 5000) return;
    const [to, from] = [heal, world.state.player].map((entity) => world.get(entity, Position));
    frame.pressed = [];
    frame.held = [to.x < from.x ? 'left' : to.x > from.x ? 'right' : to.y < from.y ? 'up' : 'down'];
  },
  check(world, before, reach) {
    const { state, events, previous } = world;
    const { mode, player, hearts } = state;
    const { x, y } = world.get(player, Position);
    must(Number.isInteger(x + y) && isWithin(x, 0, 39) && isWithin(y, 0, 19), 'the player is on a cell of the map');
    must(
      isWithin(hearts, 0, 9) && (hearts === 0) === (mode === 'over'),
      'the game ends at 0 hearts, and 9 is the most',
    );
    must(world.query(Heal).length <= 2, 'there are two healing items at most');
    if (before.mode === 'countdown' && mode === 'playing') reach(state.difficulty);
    if (before.mode !== 'playing') return;
    must(Math.abs(x - previous.x[player]) + Math.abs(y - previous.y[player]) <= 1, 'the player moves one cell a turn');
    must(
      countOf(events, 'playerHit') <= (before.safeTurns ? 0 : 1),
      'a turn costs one heart at most, and none just after a hit',
    );
    if (state.seconds === 60 && before.seconds < 60) reach('a minute alive');
    if (hearts === 5 && before.hearts < 5) reach('five hearts');
  },
};
