import { type Entity, Kind, type World } from '@skitter/engine';
import { Critter, critters } from '@skitter/game';
import { cursor, floatText, onEvents, sound, stage, whileLive, withShake } from '@skitter/web';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { fingerReach, padPointer } from '../shell/reach.ts';
import { resting } from '../shell/resting.ts';
import { countStreak, streakBadge, streakPitch } from '../shell/streak.ts';
import { cast, GRASS, TOOL } from './art.ts';
import { flashMistake, meadow } from './meadow.ts';
import { type Critters, critterScreens, hud, outcome, rules } from './panels.tsx';
import { keepRound, keepSeconds } from './scores.ts';
import { sounds } from './sounds.ts';

const isTarget = (world: World<Critters>, critter: Entity): boolean =>
  world.get(critter, Kind).value === world.state.tool;

const page: GamePage<Critters> = {
  game: critters,
  title: 'Critters',
  help: (
    <>
      {rules}
      <p class="hint">
        <kbd>Space</kbd> starts a round. <kbd>P</kbd> pauses. On a gamepad, the stick aims and A swings.
      </p>
    </>
  ),
  bindings: { start: ['Space', 'Enter'] },
  turn: true,
  endModes: ['lost'],
  resultModes: ['won'],
  outcome,
  views(shell, { renderer }) {
    const streak = { count: 0 };
    return [
      countStreak<Critters>(streak, ({ type }, next) => {
        if (type === 'toolUsed') return next?.type === 'critterRemoved' ? 'adds' : 'ends';
      }),
      withShake(resting(stage(meadow(streak, 'gameLost'), { renderer, background: GRASS })), {
        critterRemoved: () => ({ pixels: 2, seconds: 0.15 }),
        gameLost: () => ({ pixels: 12 }),
      }),
      streakBadge(streak),
      fingerReach(isTarget),
      padPointer(isTarget, TOOL.swing),
      cursor({
        image: ({ state }) =>
          state.mode === 'scatter' || state.mode === 'playing' ? cast[state.tool].toolArt : undefined,
        ...TOOL,
      }),
      onEvents({
        critterRemoved: (event, app) =>
          floatText(app, event.kind === Critter.good ? 'Got it!' : 'Pssht!', event, 'good'),
        gameLost(event, app) {
          floatText(app, 'Oh no!', event, 'bad');
          flashMistake(app, event);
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
      sound(sounds, shell.volume, {
        cues: {
          toolUsed: ({ tool, x, y }) => ({ sound: tool === Critter.good ? 'net' : 'spray', x, y }),
          critterRemoved: ({ kind, x, y }) => ({
            sound: kind === Critter.good ? 'catch' : 'kill',
            x,
            y,
            pitch: streakPitch(streak),
          }),
        },
      }),
    ];
  },
};

export default page;
