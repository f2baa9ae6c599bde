import { Kind } from '@skitter/engine';
import { Critter, critters } from '@skitter/game';
import {
  backdrop,
  cursor,
  floatText,
  onEvents,
  particles,
  shake,
  sound,
  sprites,
  stage,
  whileLive,
} from '@skitter/web';
import { fingerReach } from '../shell/finger-reach.ts';
import { shellPad } from '../shell/pad.ts';
import { confetti, particleArt, still } from '../shell/particles.ts';
import type { GamePage } from '../shell/play.ts';
import { cast, critterArt, meadow } from './art.ts';
import { type Critters, critterScreens, hud, outcome, rules } from './panels.tsx';
import { keepRound, keepSeconds } from './scores.ts';
import { sounds } from './sounds.ts';

const effectArt = { ...particleArt, good: cast[Critter.good].portrait, bad: cast[Critter.bad].portrait };

const effects = particles<keyof typeof effectArt, Critters>(effectArt, {
  toolUsed: ({ tool, x, y }) =>
    tool === Critter.good
      ? { art: 'ring', x, y, ...still, seconds: 0.35, scale: [0.5, 1.6] }
      : { art: 'puff', x, y, count: 7, speed: 130, seconds: 0.45, scale: [0.4, 1], color: 0xcfeef2 },
  critterRemoved: ({ kind, x, y }) =>
    kind === Critter.good
      ? [
          { art: 'good', x, y, ...still, gravity: -900, seconds: 0.55, scale: [1.4, 0.3] },
          { art: 'star', x, y, count: 9, speed: 380, gravity: 500 },
        ]
      : [
          { art: 'bad', x, y, count: 1, speed: 80, spin: 16, gravity: 1800, seconds: 0.7, scale: [1.3, 0.5] },
          { art: 'puff', x, y, count: 9, speed: 260, color: 0xab8be0 },
        ],
  roundWon: () =>
    [240, 640, 1040].flatMap((x) => confetti({ x, y: 260, count: 14, speed: 620, seconds: 1.8, scale: [1.4, 0.8] })),
  gameLost: ({ x, y }) => ({ art: 'ring', x, y, ...still, seconds: 1.2, scale: [0.6, 4], color: 0xd94f4f }),
});

const page: GamePage<Critters> = {
  game: critters,
  title: 'Critters',
  help: (
    <>
      {rules}
      <p class="hint">
        <kbd>Space</kbd> starts a round. <kbd>P</kbd> pauses.
      </p>
    </>
  ),
  bindings: { start: ['Space', 'Enter'] },
  endModes: ['lost'],
  resultModes: ['won'],
  outcome,
  views: (shell, { renderer }) => [
    stage([backdrop(meadow), sprites(critterArt), effects], { renderer }),
    fingerReach((world, critter) => world.get(critter, Kind).value === world.state.tool),
    cursor({
      image: ({ state }) =>
        state.mode === 'scatter' || state.mode === 'playing' ? cast[state.tool].toolArt : undefined,
      width: 128,
      hotspot: { x: 40 / 128, y: 40 / 128 },
      swing: { rotate: ['-28deg', '8deg', '0deg'], scale: [0.85, 1.05, 1] },
    }),
    onEvents({
      critterRemoved: (event, app) => floatText(app, event.kind === Critter.good ? 'Got it!' : 'Pssht!', event, 'good'),
      gameLost(event, app) {
        floatText(app, 'Oh no!', event, 'bad');
        shake(app.field);
      },
    }),
    whileLive(
      onEvents({
        roundStarted: ({ round }) => keepRound(round),
        roundWon: ({ round, seconds }) => keepSeconds(round, seconds),
      }),
    ),
    hud(shell),
    critterScreens(shell),
    shellPad(shell),
    sound(sounds, shell.volume),
  ],
};

export default page;
