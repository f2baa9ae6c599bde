import type { InputFrame } from '@skitter/engine';
import type { Ninedraft, NinedraftWorld } from '@skitter/game/ninedraft';
import { playToDiamonds } from '../ninedraft/bot.ts';

const bots = new WeakMap<NinedraftWorld, ReturnType<typeof playToDiamonds>>();

export default {
  seed: 7,
  ticks: 2400,
  play(world: NinedraftWorld): InputFrame<Ninedraft> {
    if (world.tick === 0) bots.set(world, playToDiamonds(world));
    return bots.get(world)?.next().value || {};
  },
};
