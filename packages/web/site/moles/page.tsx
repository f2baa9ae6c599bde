import type { Entity, World } from '@skitter/engine';
import { Mole, moles } from '@skitter/game';
import { cursor, floatText, onEvents, sound, stage, whileLive, withShake } from '@skitter/web';
import { choiceParameter, wholeParameter } from '../shell/address.ts';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { fingerReach, padPointer } from '../shell/reach.ts';
import { resting } from '../shell/resting.ts';
import { countStreak, streakBadge, streakPitch } from '../shell/streak.ts';
import hammer from './art/hammer.svg';
import { camera, effects, HAMMER_FACE, holesAndMoles, lights, marks, scenery } from './garden.ts';
import { holeKeys } from './keys.tsx';
import { hud, moleScreens, outcome, rules } from './panels.tsx';
import { keepScore, type Moles } from './scores.ts';
import { sounds } from './sounds.ts';

const padKeys = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => [`pad${digit}`, [`Numpad${digit}`]]));

const SWING = { rotate: ['24deg', '-22deg', '-14deg', '0deg'], scale: [1.1, 0.88, 0.95, 1] };

const isTarget = (world: World<Moles>, entity: Entity): boolean =>
  world.has(entity, Mole) && !world.get(entity, Mole).isWhacked;

const page: GamePage<Moles> = {
  game: moles,
  title: 'Whack-a-Mole',
  help: (
    <>
      {rules}
      <p>A mole that gets away costs nothing. The more you score, the grander your prize.</p>
      <p class="hint">
        The key shown at each hole whacks it too, as does the number pad with nine holes. <kbd>P</kbd> pauses. On a
        gamepad, the stick aims and A whacks.
      </p>
    </>
  ),
  bindings: { start: ['Space', 'Enter', 'NumpadEnter'], ...padKeys },
  fill: true,
  endModes: ['over'],
  outcome,
  options: () => ({
    holes: wholeParameter('holes', 1, 36),
    seconds: Number(choiceParameter('seconds', ['30', '60']) ?? moles.options.seconds),
  }),
  views(shell, { renderer }) {
    const streak = { count: 0 };
    const planes = [scenery, marks, lights, holesAndMoles, effects(streak)];
    return [
      camera,
      countStreak<Moles>(streak, ({ type }) =>
        type === 'moleWhacked' ? 'adds' : type === 'missed' ? 'ends' : undefined,
      ),
      withShake(resting(stage(planes, { renderer, background: 0xa9d57a })), { moleWhacked: () => ({ pixels: 4 }) }),
      streakBadge(streak),
      holeKeys,
      fingerReach(isTarget),
      padPointer(isTarget, SWING),
      cursor({
        image: ({ state }) => (state.mode === 'playing' ? hammer : undefined),
        width: 145,
        hotspot: HAMMER_FACE,
        swing: SWING,
      }),
      onEvents({
        moleWhacked: ({ x, y }, app) => floatText(app, '+1', { x, y: y - 40 }, 'good'),
        missed: (event, app) => floatText(app, event.cost ? '−1' : 'Miss', event, 'bad'),
      }),
      // A peak counts at once, even if the game is never finished.
      whileLive(onEvents({ moleWhacked: (_, app) => keepScore(app), timeRanOut: (_, app) => keepScore(app) })),
      hud(shell),
      moleScreens(shell),
      shellPad(shell),
      sound(sounds, shell.volume, {
        cues: {
          molePopped: ({ x, y }) => ({ sound: 'pop', x, y }),
          moleEscaped: ({ x, y }) => ({ sound: 'escape', x, y }),
          missed: ({ x, y }) => ({ sound: 'miss', x, y }),
          moleWhacked: ({ x, y }) => ({ sound: 'whack', x, y, pitch: streakPitch(streak) }),
        },
      }),
    ];
  },
};

export default page;
