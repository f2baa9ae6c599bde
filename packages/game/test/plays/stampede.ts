import { createCarefulBot } from '../stampede-bots.ts';

/** Ten seconds of the wave that brings the first queen. */
export default { seed: 7, ticks: 600, options: { startSeconds: 90 }, play: createCarefulBot() };
