import { Position, type TypesOf } from '@skitter/engine';
import type { Script } from '@skitter/engine/testing';
import { Mole, type moles } from '@skitter/game';

/** A whole game of clicks on moles and on the fence, with some use of the number pad. */
export default {
  seed: 7,
  ticks: 1850,
  play(world) {
    if (world.tick === 10) return { pressed: ['start'] };
    if (world.tick % 170 === 0) return { pressed: ['pad5'] };
    if (world.tick % 35 !== 0) return {};
    const [mole] = world.query(Mole);
    const pointer = mole ? world.get(mole, Position) : { x: 640, y: 60 };
    return { pointer, clicks: [pointer] };
  },
} satisfies Script<TypesOf<typeof moles>>;
