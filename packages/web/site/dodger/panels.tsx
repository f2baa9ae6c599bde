import './dodger.css';
import type { World } from '@skitter/engine';
import { DIFFICULTIES, type Difficulty } from '@skitter/game';
import { type App, label, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { ask } from '../shell/dialog.tsx';
import { EndButtons } from '../shell/end-buttons.tsx';
import { panel } from '../shell/panel.ts';
import { Banner, Card, Stat, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import bullet from './art/bullet.svg';
import heal from './art/heal.svg';
import heart from './art/heart.svg';
import player from './art/player.svg';
import { type Dodger, scores } from './scores.ts';

/** The result waits this long, while the player bursts. */
const BURST_SECONDS = 0.8;

export const rules = (
  <>
    <div class="legend">
      <p>
        <img src={player} alt="@" /> This is you
      </p>
      <p>
        <img src={bullet} alt="*" /> Costs a heart
      </p>
      <p>
        <img src={heal} alt="$" /> Gives a heart
      </p>
    </div>
    <p class="hint with-keys">
      Move with <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> or the arrows. Stay alive.
    </p>
    <p class="hint with-touch">Drag anywhere to move, or use the stick. Stay alive.</p>
  </>
);

/** A button's words, after its key where there is a keyboard. */
const withKey = (key: string | number, words: string): JSX.Element => (
  <>
    <span class="with-keys">[{key}] </span>
    {words}
  </>
);

export const hud = ({ hud }: Shell): View<Dodger> =>
  panel(
    hud,
    ({ state: { hearts, seconds, difficulty } }: World<Dodger>) => ({ hearts, seconds, difficulty }),
    ({ hearts, seconds, difficulty }) => (
      <>
        <span class="hearts" role="img" aria-label={`Hearts: ${hearts}`}>
          {Array.from({ length: Math.max(hearts, 3) }, (_, at) => (
            <img key={at} src={heart} alt="" class={at < hearts ? 'full' : 'lost'} />
          ))}
        </span>
        <Stat label="Time">{seconds}</Stat>
        <Stat label={`Top ${difficulty}`}>{scores.list(difficulty)[0] ?? '-'}</Stat>
      </>
    ),
  );

export const hitMessage: View<Dodger> = label<Dodger>(({ state }) => (state.safeTurns ? "You've been hit!!" : ''), {
  at: 'top',
  className: 'hit-message',
});

/** A difficulty's top ten, with a score marked if it is among them. */
function Board({ difficulty, mine }: { readonly difficulty: Difficulty; readonly mine?: number }): JSX.Element {
  const list = scores.list(difficulty);
  const myPlace = list.lastIndexOf(mine ?? -1);
  return (
    <ol class="board" aria-label={`Top ten on ${difficulty}`}>
      {Array.from({ length: 10 }, (_, place) => (
        <li key={place} aria-current={place === myPlace}>
          {place < list.length ? `${list[place]} s` : '-'}
        </li>
      ))}
    </ol>
  );
}

function Menu({ app }: { readonly app: App<Dodger> }): JSX.Element {
  const chosen = app.simulation.world.state.difficulty;
  const showBoards = (): unknown =>
    ask(
      app,
      'Top ten',
      <div class="boards">
        {DIFFICULTIES.map((difficulty) => (
          <div key={difficulty}>
            <h3>{difficulty}</h3>
            <Board difficulty={difficulty} />
          </div>
        ))}
      </div>,
    );
  return (
    <Card
      title="Bullet Dodger"
      class="own-pad"
      action={withKey('E', 'Start')}
      onAction={() => app.input.press('start')}
      footer={
        <button type="button" onClick={showBoards}>
          Top ten
        </button>
      }
    >
      {rules}
      <div class="buttons difficulties">
        {DIFFICULTIES.map((difficulty, at) => (
          <button
            key={difficulty}
            type="button"
            class={difficulty === chosen ? 'result' : ''}
            aria-pressed={difficulty === chosen}
            onClick={() => app.input.press(difficulty)}
          >
            {withKey(at + 1, difficulty)} <small>top {scores.list(difficulty)[0] ?? '-'}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}

function Result({ app }: { readonly app: App<Dodger> }): JSX.Element {
  const { difficulty, seconds } = app.simulation.world.state;
  const [best, second = -1] = scores.list(difficulty);
  return (
    <Card
      title="Game over"
      action={withKey('E', 'Menu')}
      onAction={() => app.input.press('start')}
      footer={<EndButtons app={app} parameters={{ difficulty }} />}
    >
      <p class="result survived">
        You survived <b>{seconds}</b> {seconds === 1 ? 'second' : 'seconds'} on {difficulty}.
        {app.live && seconds === best && best > second && <strong> A new record!</strong>}
      </p>
      <Board difficulty={difficulty} mine={app.live ? seconds : undefined} />
    </Card>
  );
}

export const dodgerScreens = (shell: Shell): View<Dodger> =>
  screens(
    shell,
    ({ state: { mode, difficulty }, secondsInMode }: World<Dodger>) => ({
      mode: mode === 'over' && secondsInMode < BURST_SECONDS ? 'playing' : mode,
      difficulty,
      count: mode === 'countdown' && Math.ceil(3 - secondsInMode),
    }),
    ({ mode, count }, app) => {
      if (count) return <Banner text={`${count}`} />;
      return mode === 'title' ? <Menu app={app} /> : mode === 'over' && <Result app={app} />;
    },
  );
