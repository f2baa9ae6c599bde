import { type Entity, Kind, type World } from '@skitter/engine';
import { Critter, crittersDuel, DUEL } from '@skitter/game';
import {
  type App,
  cursor,
  floatText,
  onEvents,
  online,
  sound,
  stage,
  type View,
  whileLive,
  withShake,
} from '@skitter/web';
import { cast, GRASS, TOOL } from '../critters/art.ts';
import { meadow } from '../critters/meadow.ts';
import { sounds } from '../critters/sounds.ts';
import { shellPad } from '../shell/pad.ts';
import type { GamePage } from '../shell/play.ts';
import { fingerReach, padPointer } from '../shell/reach.ts';
import { resting } from '../shell/resting.ts';
import { countStreak, streakPitch } from '../shell/streak.ts';
import { type Duel, isInRound, meIn, mySeat } from './duellists.ts';
import { duelScreens, lastCall, outcome, startRematches } from './panels.tsx';
import { pointers } from './pointers.tsx';
import { scoreboard } from './scoreboard.tsx';
import { keepPoints } from './scores.ts';
import { rules } from './title.tsx';

/** A rival's sounds are quieter than the player's own. */
const RIVAL_VOLUME = 0.4;
const volumeOf = (app: App<Duel>, player: number): number => (player === (mySeat(app) ?? player) ? 1 : RIVAL_VOLUME);

const myTool: View<Duel> = (app) =>
  cursor<Duel>({
    ...TOOL,
    image(world) {
      const me = meIn(app);
      return me && isInRound(world) ? cast[me.tool].toolArt : undefined;
    },
  })(app);

const isMyTarget =
  (app: App<Duel>) =>
  (world: World<Duel>, critter: Entity): boolean =>
    world.get(critter, Kind).value === meIn(app)?.tool;

const page: GamePage<Duel> = {
  game: crittersDuel,
  title: 'Critters duel',
  help: (
    <>
      {rules}
      <ul class="hint">
        <li>Two who hit one critter at the same moment both score, and equal leaders all win the round.</li>
        <li>Once somebody has no target left, the others get {DUEL.lastCallSeconds} seconds for each hit.</li>
        <li>The duel goes on while you read this, or pause.</li>
      </ul>
    </>
  ),
  online: online({ offer: false }),
  turn: true,
  // The rules never leave this mode, so the shell never restarts them with a seed from this page's own address.
  endModes: ['over'],
  outcome,
  views(shell, { renderer }) {
    const streak = { count: 0 };
    return [
      (app) =>
        countStreak<Duel>(streak, (event, next) => {
          if (event.type !== 'toolUsed' || event.player !== mySeat(app)) return;
          return next?.type === 'critterRemoved' ? 'adds' : 'ends';
        })(app),
      withShake(resting(stage(meadow(streak, 'stunned'), { renderer, background: GRASS })), {
        stunned: ({ player }, app) => (player === mySeat(app) ? { pixels: 12 } : undefined),
      }),
      pointers,
      (app) => fingerReach(isMyTarget(app))(app),
      (app) => padPointer(isMyTarget(app), TOOL.swing)(app),
      myTool,
      onEvents({
        critterRemoved: (event, app) => floatText(app, '+1', event, `seat-${event.player}`),
      }),
      whileLive(
        onEvents({
          roundWon(_, app) {
            const me = meIn(app);
            if (me) keepPoints(me.points);
          },
        }),
      ),
      scoreboard(shell),
      lastCall,
      duelScreens(shell),
      startRematches,
      shellPad(shell),
      sound(sounds, shell.volume, {
        cues: {
          toolUsed: ({ player, tool, x, y }, app) => ({
            sound: tool === Critter.good ? 'net' : 'spray',
            x,
            y,
            volume: volumeOf(app, player),
          }),
          critterRemoved: ({ player, kind, x, y }, app) => ({
            sound: kind === Critter.good ? 'catch' : 'kill',
            x,
            y,
            volume: volumeOf(app, player),
            pitch: player === mySeat(app) ? streakPitch(streak) : 1,
          }),
          stunned: ({ player, x, y }, app) => ({ sound: 'gameOver', x, y, volume: volumeOf(app, player) }),
        },
      }),
    ];
  },
};

export default page;
