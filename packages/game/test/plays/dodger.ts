import { createDodgingBot } from '../dodger-bots.ts';

const dodge = createDodgingBot();

/** Chooses hard, and dodges to the end. */
export default { seed: 7, ticks: 900, play: (world) => (world.tick === 0 ? { pressed: ['hard'] } : dodge(world)) };
