import { DIFFICULTIES, dodger } from '@skitter/game';
import { floatText, onEvents, shake, sound, stage, touchControls, whileLive } from '@skitter/web';
import { choiceParameter } from '../shell/address.ts';
import { counted } from '../shell/count-text.ts';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { drag } from './drag.ts';
import { dodgerScreens, hitMessage, hud, rules } from './panels.tsx';
import { type Dodger, scores } from './scores.ts';
import { sounds } from './sounds.ts';
import { camera, characters, effects, glass } from './terminal.ts';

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
  bindings: {
    start: ['KeyE', 'Enter', 'Space', 'PadA', 'PadStart'],
    easy: ['Digit1', 'Numpad1'],
    medium: ['Digit2', 'Numpad2'],
    hard: ['Digit3', 'Numpad3'],
    up: ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp'],
    down: ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown'],
    left: ['KeyA', 'ArrowLeft', 'PadLeft', 'LeftStickLeft'],
    right: ['KeyD', 'ArrowRight', 'PadRight', 'LeftStickRight'],
  },
  fill: true,
  endModes: ['over'],
  outcome: ({ state: { mode, seconds, difficulty } }) =>
    `${mode === 'over' ? 'Survived' : 'Stopped after'} ${counted(seconds, 'second')} on ${difficulty}.`,
  options: () => ({ difficulty: choiceParameter('difficulty', DIFFICULTIES) }),
  nextOptions: ({ state: { difficulty } }) => ({ difficulty }),
  views(shell, { renderer }) {
    const surface = shell.main.parentElement as HTMLElement;
    return [
      camera,
      stage([glass, characters, effects], { renderer, background: 0x14111b }),
      touchControls({ element: surface, stick: { actions: { up: 'up', down: 'down', left: 'left', right: 'right' } } }),
      drag(surface),
      onEvents({
        playerHit: (_, app) => shake(app.field),
        playerHealed: ({ x, y, gain }, app) => floatText(app, gain ? '+1' : 'Full', { x, y: y - 0.5 }, 'good'),
      }),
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
      sound(sounds, shell.volume),
    ];
  },
};

export default page;
