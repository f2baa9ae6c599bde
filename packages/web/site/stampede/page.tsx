import {
  Bug,
  Butterfly,
  butterfliesFor,
  Piece,
  Queen,
  RUN_SECONDS,
  type Stampede,
  secondsOf,
  stampede,
} from '@skitter/game/stampede';
import {
  bars,
  dragStick,
  localPlayers,
  onEvents,
  online,
  rumble,
  sound,
  sprites,
  stage,
  whileLive,
  withShake,
} from '@skitter/web';
import { choiceParameter, wholeParameter } from '../shell/address.ts';
import { counted } from '../shell/count-text.ts';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { resting } from '../shell/resting.ts';
import { BERRY, butterflyArt, GRASS, INK, pieces } from './art.ts';
import { besiegers } from './besiegers.ts';
import { beatenOf, bursts, createBolts, createNumbers, glows, marks } from './effects.ts';
import { camera, gardeners } from './gardeners.ts';
import { hedge, meadow } from './meadow.ts';
import { clockText, countdown, hud, rules, stampedeScreens, waveNews } from './panels.tsx';
import { scores, tableOf } from './scores.ts';
import { sounds } from './sounds.ts';

/** Beating this many bugs at a stroke shakes the screen. */
const BIG_CHAIN = 20;

const bindings = localPlayers<Stampede>({
  keys: [
    { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'], leave: ['Delete'] },
    { up: ['ArrowUp'], down: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'], leave: ['Backspace'] },
  ],
  pad: {
    x: ['LeftStickX'],
    y: ['LeftStickY'],
    up: ['PadUp'],
    down: ['PadDown'],
    left: ['PadLeft'],
    right: ['PadRight'],
    start: ['PadA', 'PadStart'],
    pick1: ['PadX'],
    pick2: ['PadY'],
    pick3: ['PadB'],
    leave: ['PadLB'],
  },
  shared: {
    start: ['Enter', 'Space'],
    pick1: ['Digit1', 'Numpad1'],
    pick2: ['Digit2', 'Numpad2'],
    pick3: ['Digit3', 'Numpad3'],
  },
  leave: 'leave',
  canJoin: ({ state }) => state.mode === 'title',
});

const queenBars = bars<Stampede>({
  only: [Queen],
  share: (queen, world) => world.get(queen, Bug).health / world.get(queen, Queen).fullHealth,
  width: 100,
  height: 10,
  color: BERRY,
  background: INK,
});

const page: GamePage<Stampede> = {
  game: stampede,
  title: 'Stampede',
  help: (
    <>
      {rules}
      <p>
        Keep moving: beetles dig up under anyone who stands still. Stand by a fallen friend to revive them. Upgrades are
        the whole team's. Online the game does not wait while you pick one.
      </p>
      <p class="hint with-keys">
        <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> pick, as do X, Y and B on a pad. <kbd>P</kbd> pauses.
      </p>
    </>
  ),
  bindings,
  fill: true,
  online: online({ offer: false, options: { waitsForChoice: false, keepsSeed: false } }),
  endModes: ['won', 'lost'],
  outcome: ({ state }) =>
    `${state.mode === 'won' ? 'Saved the meadow' : `Held out for ${clockText(secondsOf(state))}`}, and beat ${counted(state.beaten, 'bug')}.`,
  options({ seed }) {
    const endless = choiceParameter('length', ['endless']) === 'endless';
    const startSeconds = wholeParameter('from', 0, endless ? 3600 : RUN_SECONDS - 1) ?? 0;
    return { endless, startSeconds, keepsSeed: seed !== undefined };
  },
  views(shell, { renderer }) {
    const crowd = sprites<Stampede>(pieces, { sort: 'y' });
    const butterflies = sprites<Stampede>(butterflyArt, { only: [Butterfly] });
    const effects = [bursts, createBolts(), glows, createNumbers()];
    const planes = [meadow, marks, crowd, besiegers, hedge, butterflies, ...effects, queenBars, gardeners];
    return [
      camera,
      withShake(resting(stage(planes, { renderer, background: GRASS })), {
        bugsHit({ hits }) {
          const beaten = beatenOf(hits);
          if (beaten.some(({ kind }) => kind === Piece.queen)) return { pixels: 16, seconds: 0.7 };
          return beaten.length < BIG_CHAIN ? undefined : { pixels: Math.min(9, 2 + beaten.length / 20), seconds: 0.25 };
        },
        gardenerFell: () => ({ pixels: 12, seconds: 0.5 }),
      }),
      dragStick({ x: 'x', y: 'y' }),
      rumble({
        gardenerBitten: ({ player }) => ({ player, strength: 0.6 }),
        gardenerFell: ({ player }) => ({ player, strength: 1, seconds: 0.5 }),
      }),
      whileLive(
        onEvents({
          runEnded({ beaten }, { simulation }) {
            const { options } = simulation.world;
            if (options.startSeconds === 0) scores.add(tableOf(options), beaten, { keep: 10 });
          },
        }),
      ),
      hud(shell),
      waveNews,
      countdown,
      stampedeScreens(shell),
      shellPad(shell),
      sound(sounds, shell.volume, {
        cues: {
          waveBegan: ({ hasQueen }) => ({ sound: hasQueen ? 'queen' : 'wave' }),
          levelReached: () => ({ sound: 'level' }),
          upgradeChosen: () => ({ sound: 'chosen' }),
          gardenerFell: () => ({ sound: 'fell' }),
          gardenerRevived: () => ({ sound: 'revived' }),
          runEnded: ({ isWon }) => ({ sound: isWon ? 'won' : 'lost' }),
          sprayed: ({ x, y }) => ({ sound: 'spray', x, y }),
          bugsHit: ({ hits: [{ x, y, kind, isBeaten }] }) => ({
            sound: isBeaten ? 'pop' : 'hit',
            x,
            y,
            pitch: kind === Piece.beetle || kind === Piece.queen ? 0.65 : 1,
          }),
          sparked: ({ path: [{ x, y }] }) => ({ sound: 'zap', x, y }),
          bombBurst: ({ x, y }) => ({ sound: 'boom', x, y }),
          gusted: ({ x, y }) => ({ sound: 'gust', x, y }),
          burrowOpened: ({ x, y }) => ({ sound: 'dig', x, y }),
          gardenerBitten: ({ x, y }) => ({ sound: 'bitten', x, y }),
          // It climbs an octave as the level bar fills.
          butterflyCaught({ x, y }, { simulation }) {
            const { butterflies, level } = simulation.world.state;
            return { sound: 'catch', x, y, pitch: 0.7 * 2 ** Math.min(1, butterflies / butterfliesFor(level)) };
          },
        },
      }),
    ];
  },
};

export default page;
