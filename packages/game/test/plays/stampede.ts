import { createCarefulBot } from '../stampede-bots.ts';

/** Twelve seconds of the fourth wave, with the first upgrades. */
export default { seed: 7, ticks: 720, options: { startSeconds: 50 }, play: createCarefulBot() };
