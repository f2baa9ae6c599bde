import './stampede.css';
import type { World } from '@skitter/engine';
import {
  Bug,
  butterfliesFor,
  Queen,
  RUN_SECONDS,
  type Stampede,
  secondsOf,
  WAVE_SECONDS,
  waveOf,
} from '@skitter/game/stampede';
import { type App, label, roomOf, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { countText } from '../shell/count-text.ts';
import { EndButtons, saveReplayOf } from '../shell/end-buttons.tsx';
import { panel } from '../shell/panel.ts';
import { confirmedMode, showLobby } from '../shell/room.tsx';
import { Card, Stat, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import { GARDENERS, legendIcons } from './art.ts';
import { scores, tableOf } from './scores.ts';
import { Chosen, Offer } from './upgrades.tsx';

interface Props {
  readonly app: App<Stampede>;
}

/** The end card waits this long, so that the last moment can be seen. */
const LAST_LOOK_SECONDS = { won: 2, lost: 0.8 };
const COUNTDOWN_SECONDS = 10;

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

export const rules = (
  <>
    <div class="key">
      <p>
        <img src={legendIcons.ant} alt="" /> Keep clear of bugs. Your spray aims itself.
      </p>
      <p>
        <img src={legendIcons.butterfly} alt="" /> Gather butterflies to earn upgrades.
      </p>
    </div>
    <p class="hint with-keys">
      Move with <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>, the arrows or a pad. A friend joins on the title
      screen by pressing the other keys, or a button of their pad.
    </p>
    <p class="hint with-touch">Drag anywhere to move.</p>
  </>
);

/** In a big crowd the counts change on every tick. Reading them less often saves most frames a layout. */
const TICKS_PER_READING = 10;

function readCounts({ state, count }: World<Stampede>) {
  const { level, butterflies, beaten } = state;
  return { seconds: secondsOf(state), level, butterflies, beaten, bugs: count(Bug) };
}

export function hud({ hud }: Shell): View<Stampede> {
  let last: { moment: string; counts: ReturnType<typeof readCounts> } | undefined;
  return panel(
    hud,
    (world: World<Stampede>) => {
      const moment = `${world.epoch} ${world.state.mode} ${Math.floor(world.state.ticks / TICKS_PER_READING)}`;
      if (moment !== last?.moment) last = { moment, counts: readCounts(world) };
      return last.counts;
    },
    ({ seconds, level, butterflies, beaten, bugs }) => (
      <>
        <Stat label="Time">{clockText(seconds)}</Stat>
        <Stat label="Bugs">{countText(bugs)}</Stat>
        <Stat label="Beaten">{countText(beaten)}</Stat>
        <Stat label="Level">{level}</Stat>
        <div class="level" style={{ '--share': Math.min(1, butterflies / butterfliesFor(level)) }}>
          <progress aria-label="Butterflies for the next level" value={butterflies} max={butterfliesFor(level)} />
          <img src={legendIcons.butterfly} alt="" />
        </div>
      </>
    ),
  );
}

export const waveNews: View<Stampede> = label<Stampede>(
  (world) => {
    const { state, options } = world;
    if (state.mode !== 'playing' || secondsOf(state) % WAVE_SECONDS >= 2) return '';
    const ofAll = options.endless ? '' : ` of ${RUN_SECONDS / WAVE_SECONDS}`;
    return `Wave ${waveOf(world) + 1}${ofAll}${world.count(Queen) > 0 ? '\nBeware the queen!' : ''}`;
  },
  { at: 'top', className: 'wave-news' },
);

export const countdown: View<Stampede> = label<Stampede>(
  ({ state, options }) => {
    const secondsLeft = RUN_SECONDS - secondsOf(state);
    return state.mode === 'playing' && !options.endless && secondsLeft <= COUNTDOWN_SECONDS ? `${secondsLeft}` : '';
  },
  { at: 'top', className: 'wave-news countdown' },
);

function OtherWays({ app }: Props): JSX.Element {
  return (
    <div class="buttons minor">
      <button type="button" onClick={() => app.input.press('switchLength')}>
        {app.simulation.world.options.endless ? 'Five minutes' : 'Endless'}
      </button>
      <button type="button" onClick={() => showLobby(app)}>
        {roomOf(app) ? 'Room' : 'Play online'}
      </button>
    </div>
  );
}

function Title({ app }: Props): JSX.Element {
  const { players, options } = app.simulation.world;
  return (
    <Card
      title="Stampede"
      class="own-pad"
      action="Start"
      onAction={() => app.input.press('start')}
      footer={<OtherWays app={app} />}
    >
      <p class="party">
        {GARDENERS.map((src, player) => (
          <img
            key={src}
            src={src}
            alt={players.includes(player) ? `Player ${player + 1}` : ''}
            class={players.includes(player) ? 'seated' : ''}
          />
        ))}
      </p>
      <p>{options.endless ? 'Hold out for as long as you can.' : 'Hold out for five minutes.'}</p>
      {rules}
    </Card>
  );
}

function Result({ app }: Props): JSX.Element {
  const { state, options } = app.simulation.world;
  const [best, second = -1] = scores.list(tableOf(options));
  const isRecord = app.live && state.beaten === best && best > second;
  const parameters = {
    ...(options.endless && { length: 'endless' }),
    ...(options.startSeconds && { from: options.startSeconds }),
  };
  return (
    <Card
      title={state.mode === 'won' ? 'The meadow is saved!' : 'Overrun!'}
      action="Play again"
      onAction={() => app.input.press('start')}
      footer={
        <>
          {roomOf(app) ? (
            <button type="button" onClick={() => saveReplayOf(app)}>
              Save replay
            </button>
          ) : (
            <EndButtons app={app} parameters={parameters} />
          )}
          <OtherWays app={app} />
        </>
      }
    >
      <p class="stats result">
        <Stat label="Time">{clockText(secondsOf(state))}</Stat>
        <Stat label="Bugs beaten">{countText(state.beaten)}</Stat>
        {best !== undefined && <Stat label={isRecord ? 'New best!' : 'Best'}>{countText(best)}</Stat>}
      </p>
      <Chosen ranks={state.ranks} />
    </Card>
  );
}

/** Online, a result shows only once no rollback can take it back. */
function screenOf({ state: { mode }, secondsInMode }: World<Stampede>, app: App<Stampede>): string {
  if (mode !== 'won' && mode !== 'lost') return mode;
  return confirmedMode(app) && secondsInMode >= LAST_LOOK_SECONDS[mode] ? 'result' : 'ending';
}

export const stampedeScreens =
  (shell: Shell): View<Stampede> =>
  (app) =>
    screens(
      shell,
      (world: World<Stampede>) => ({
        screen: screenOf(world, app),
        offer: world.state.offer.map((upgrade) => `${upgrade} ${world.state.ranks[upgrade]}`),
        players: [...world.players],
        isOnline: !!roomOf(app),
        best: world.state.mode === 'playing' ? 0 : scores.list(tableOf(world.options))[0],
      }),
      ({ screen, offer }) => {
        if (screen === 'title') return <Title app={app} />;
        if (screen === 'result') return <Result app={app} />;
        if (screen === 'playing') return offer.length > 0 && <Offer app={app} />;
        return (
          screen === 'choosing' && (
            <Card title={`Level ${app.simulation.world.state.level}`} class="choice">
              <Offer app={app} />
            </Card>
          )
        );
      },
    )(app);
