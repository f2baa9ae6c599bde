import { swarm } from '@skitter/game';
import { floatText, onEvents, particles, sound, sprites, stage } from '@skitter/web';
import { effect } from '@skitter/web/synth';
import { critterArt, scenery } from '../critters/art.ts';
import { wholeParameter } from '../shell/address.ts';
import { counted, countText } from '../shell/count-text.ts';
import { shellPad } from '../shell/pad.ts';
import { particleArt, UPRIGHT } from '../shell/particles.ts';
import type { GamePage } from '../shell/play.ts';
import { resting } from '../shell/resting.ts';
import { dashboard, type Swarm } from './dashboard.tsx';

const DEFAULT_COUNT = 400;
const ART_RADIUS = 32;

export const critterPlane = sprites<Swarm>(critterArt, { ...UPRIGHT, scale: ({ state }) => state.radius / ART_RADIUS });

const effects = particles<keyof typeof particleArt, Swarm>(
  particleArt,
  {
    popped: ({ x, y, count }) => [
      { art: 'ring', x, y, count: 1, speed: 0, spin: 0, seconds: 0.35, scale: [0.5, 2] },
      { art: 'puff', x, y, count: 8, speed: 240 },
      { art: 'star', x, y, count: Math.min(4 + count, 24), speed: 420, gravity: 500 },
    ],
  },
  UPRIGHT,
);

const pop = effect(
  { wave: 'sine', hz: [280, 1100], seconds: 0.09 },
  { wave: 'sine', notes: 'D6 G6 B6', stepSeconds: 0.035, seconds: 0.09, delaySeconds: 0.04, volume: 0.2 },
  { wave: 'noise', hz: [2400, 900], seconds: 0.05, volume: 0.25 },
);

const page: GamePage<Swarm> = {
  game: swarm,
  title: 'Swarm',
  help: (
    <ul>
      <li>Slide or type any number of critters, up to a million. Click or tap to pop some.</li>
      <li>Critters that bounce off each other shrink, to leave room to move.</li>
      <li>
        <b>Tick</b> is the time that the rules take in each frame, and <b>Draw</b> the time that it takes to hand the
        picture to the browser.
      </li>
      <li>
        <b>Find my limit</b> looks for the largest swarm that holds 60 frames per second on this device.
      </li>
    </ul>
  ),
  turn: true,
  outcome: ({ state }) => `Ended with ${counted(state.count, 'critter')}.`,
  options: () => ({ count: wholeParameter('n', 1, swarm.capacity) ?? DEFAULT_COUNT }),
  views: (shell, { renderer }) => [
    dashboard(shell, resting(stage([...scenery, critterPlane, effects], { renderer }))),
    onEvents({ popped: (event, app) => floatText(app, `Pop! ×${countText(event.count)}`, event, 'good') }),
    shellPad(shell),
    sound({ pop: { src: pop, vary: 0.15 } }, shell.volume, {
      cues: { popped: ({ x, y }) => ({ sound: 'pop', x, y }) },
    }),
  ],
};

export default page;
