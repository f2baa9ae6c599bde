import { DIFFICULTIES, dodger } from '@skitter/game';
import {
  type App,
  type Bindings,
  floatText,
  onEvents,
  rumble,
  screenDirections,
  sound,
  stage,
  touchControls,
  whileLive,
  withShake,
} from '@skitter/web';
import { choiceParameter } from '../shell/address.ts';
import { counted } from '../shell/count-text.ts';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { resting } from '../shell/resting.ts';
import { streakBadge } from '../shell/streak.ts';
import { drag } from './drag.ts';
import { burns, bursts } from './effects.ts';
import { nearMisses } from './near-misses.ts';
import { dodgerScreens, hitMessage, hud, rules } from './panels.tsx';
import { type Dodger, scores } from './scores.ts';
import { sounds } from './sounds.ts';
import { camera, characters, glass } from './terminal.ts';

const MOVES = { up: 'up', down: 'down', left: 'left', right: 'right' } as const;

const bindings: Bindings<Dodger> = {
  start: ['KeyE', 'Enter', 'Space', 'PadA', 'PadStart'],
  easy: ['Digit1', 'Numpad1'],
  medium: ['Digit2', 'Numpad2'],
  hard: ['Digit3', 'Numpad3'],
  up: ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown'],
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'LeftStickLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'LeftStickRight'],
};

const heartsOf = ({ simulation }: App<Dodger>): number => simulation.world.state.hearts;

const page: GamePage<Dodger> = {
  game: dodger,
  title: 'Bullet Dodger',
  help: (
    <>
      {rules}
      <p>
        Arrows at the edge show where a bullet is about to enter, and which way it will go. They come ever faster. Your
        score is the seconds that you last.
      </p>
      <p class="hint">
        A gamepad works too. <kbd>P</kbd> pauses.
      </p>
    </>
  ),
  // The menu's choices lie left to right, however the map is turned.
  bindings: screenDirections<Dodger>(bindings, { actions: MOVES, when: ({ state }) => state.mode !== 'title' }),
  turn: true,
  fill: true,
  endModes: ['over'],
  outcome: ({ state: { mode, seconds, difficulty } }) =>
    `${mode === 'over' ? 'Survived' : 'Stopped after'} ${counted(seconds, 'second')} on ${difficulty}.`,
  options: () => ({ difficulty: choiceParameter('difficulty', DIFFICULTIES) }),
  nextOptions: ({ state: { difficulty } }) => ({ difficulty }),
  views(shell, { renderer }) {
    const surface = shell.main.parentElement as HTMLElement;
    const streak = { count: 0 };
    const planes = [glass, burns, characters(streak), bursts];
    return [
      camera,
      nearMisses(streak),
      // A world pixel is a cell.
      withShake(resting(stage(planes, { renderer, background: 0x14111b })), {
        playerHit: () => ({ pixels: 0.4 }),
        playerDied: () => ({ pixels: 0.8, seconds: 0.7 }),
      }),
      streakBadge(streak, 'near misses'),
      touchControls({ element: surface, stick: { actions: MOVES } }),
      drag(surface),
      rumble({
        playerHit: () => ({ strength: 0.7 }),
        playerHealed: () => ({ strength: 0.25, seconds: 0.08 }),
        playerDied: () => ({ strength: 1, seconds: 0.5 }),
      }),
      onEvents({ playerHealed: (event, app) => floatText(app, event.gain ? '+1' : 'Full', event, 'good') }),
      whileLive(
        onEvents({
          playerDied(_, { simulation }) {
            const { difficulty, seconds } = simulation.world.state;
            scores.add(difficulty, seconds);
          },
        }),
      ),
      hud(shell),
      hitMessage,
      dodgerScreens(shell),
      shellPad(shell),
      sound(sounds, shell.volume, {
        cues: {
          healAppeared: ({ x, y }) => ({ sound: 'appear', x, y }),
          healDestroyed: ({ x, y }) => ({ sound: 'fizzle', x, y }),
          // A hit is shriller the fewer hearts are left, and a heal the more there are.
          playerHit: ({ x, y }, app) => ({ sound: 'hit', x, y, pitch: 1 + 0.4 / (1 + heartsOf(app)) }),
          playerHealed: ({ x, y }, app) => ({ sound: 'heal', x, y, pitch: 2 ** ((heartsOf(app) - 3) / 12) }),
        },
      }),
    ];
  },
};

export default page;
