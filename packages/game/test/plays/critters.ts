import { Kind, Position, type TypesOf } from '@skitter/engine';
import type { Script } from '@skitter/engine/testing';
import type { critters } from '@skitter/game';

/** Wins three rounds, then uses the wrong tool. */
export default {
  seed: 7,
  ticks: 1500,
  play(world) {
    const { mode, round, tool } = world.state;
    if (mode === 'title' || mode === 'won') return world.secondsInMode < 0.5 ? {} : { pressed: ['start'] };
    if (mode !== 'playing') return {};
    const isCareless = round > 3 && world.secondsInMode > 1;
    const target = world.query(Kind).find((critter) => (world.get(critter, Kind).value === tool) !== isCareless);
    if (!target) return {};
    const pointer = world.get(target, Position);
    return { pointer, clicks: world.tick % 15 === 0 ? [pointer] : [] };
  },
} satisfies Script<TypesOf<typeof critters>>;
