import { Kind, Position, type TypesOf, type World } from '@skitter/engine';
import type { Script } from '@skitter/engine/testing';
import type { crittersDuel } from '@skitter/game';

type Duel = TypesOf<typeof crittersDuel>;

/** Each seat clicks at a pace of its own, and now and then on the wrong kind. */
export function hunt(world: World<Duel>, player: number) {
  const { mode, duellists } = world.state;
  if (mode === 'title') return { pressed: ['start' as const] };
  if (mode !== 'playing' || world.tick % (6 + 3 * player) !== 0) return {};
  const isCareless = world.tick % 99 === 0;
  const isWanted = (critter) => (world.get(critter, Kind).value === duellists[player].tool) !== isCareless;
  const target = world.query(Kind).find(isWanted);
  if (!target) return {};
  const pointer = world.get(target, Position);
  return { pointer, clicks: [pointer] };
}

/** A whole match, which a third player joins and leaves. */
export default {
  seed: 7,
  ticks: 2800,
  play: (world) => ({
    players: [0, 1, 2].map((player) => {
      if (player === 2 && world.tick === 220) return { joined: true };
      if (player === 2 && world.tick === 900) return { left: true };
      return world.players.includes(player) ? hunt(world, player) : {};
    }),
  }),
} satisfies Script<Duel>;
