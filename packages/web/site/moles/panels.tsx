import './moles.css';
import type { World } from '@skitter/engine';
import { layOutHoles, molePrize } from '@skitter/game';
import type { App, View } from '@skitter/web';
import type { JSX } from 'preact';
import { readAddress } from '../shell/address.ts';
import { counted } from '../shell/count-text.ts';
import { EndButtons } from '../shell/end-buttons.tsx';
import { panel } from '../shell/panel.ts';
import { Banner, Card, Stat, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import hammer from './art/hammer.svg';
import holeBack from './art/hole-back.svg';
import holeFront from './art/hole-front.svg';
import mole from './art/mole.svg';
import prize1 from './art/prize-1.svg';
import prize2 from './art/prize-2.svg';
import prize3 from './art/prize-3.svg';
import prize4 from './art/prize-4.svg';
import prize5 from './art/prize-5.svg';
import { bestScore, type Moles } from './scores.ts';

const PRIZES = [
  { picture: prize1, name: 'a humble turnip' },
  { picture: prize2, name: 'a swirly lollipop' },
  { picture: prize3, name: 'a teddy bear' },
  { picture: prize4, name: 'a golden cup' },
  { picture: prize5, name: 'the crown of the garden' },
];
/** The end screen waits this long, so that a last swing does not land on one of its buttons. */
const TIME_UP_SECONDS = 1;

export function outcome({ state }: World<Moles>): string {
  const scored = `Scored ${state.score} with ${counted(state.hits, 'hit')} and ${counted(state.misses, 'miss', 'misses')}`;
  return state.mode === 'over' ? `${scored}, and won ${PRIZES[molePrize(state)].name}.` : `${scored}, and stopped.`;
}

export const rules = (
  <div class="mole-rules">
    <span class="mascot">
      {[holeBack, mole, holeFront, hammer].map((src) => (
        <img key={src} src={src} alt="" />
      ))}
    </span>
    <p>
      <span class="with-keys">Click a mole, or press its key,</span>
      <span class="with-touch">Tap a mole</span> to score <b>1</b>. A miss costs <b>1</b>. They get quicker as time runs
      down!
    </p>
  </div>
);

export const hud = ({ hud }: Shell): View<Moles> =>
  panel(
    hud,
    ({ state: { score, highScore, secondsLeft } }: World<Moles>) => ({
      score,
      highScore,
      left: Math.ceil(secondsLeft),
    }),
    ({ score, highScore, left }, { simulation }) => (
      <>
        <span class="bump" key={score}>
          <Stat label="Score">{score}</Stat>
        </span>
        <span class={left > 5 ? 'clock' : 'clock low'}>
          <Stat label="Time">{left}</Stat>
          <progress max={simulation.world.options.seconds} value={left} aria-hidden />
        </span>
        <Stat label="High score">{highScore}</Stat>
      </>
    ),
  );

function Title({ app }: { readonly app: App<Moles> }): JSX.Element {
  const { seed, options } = app.simulation.world;
  const { size, places } = layOutHoles(options.holes);
  const best = bestScore(options);
  const choose = (name: keyof Moles['options'], value: number): void =>
    app.restart({ seed, options: { ...app.simulation.world.options, [name]: value } });
  const remember = (): void => {
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(app.simulation.world.options))
      address.searchParams.set(name, `${value}`);
    history.replaceState(null, '', address);
  };
  return (
    <Card
      title="Whack-a-Mole"
      action="Start"
      onAction={() => app.input.press('start')}
      footer={best !== undefined && <p class="hint">Your best here: {best}</p>}
    >
      {rules}
      <form class="mole-options" onChange={remember}>
        <svg viewBox="290 50 700 700" aria-hidden="true">
          {places.map(({ x, y }) => (
            <ellipse key={`${x} ${y}`} cx={x} cy={y} rx={size * 0.42} ry={size * 0.3} />
          ))}
        </svg>
        <label>
          <b>{counted(options.holes, 'hole')}</b>
          <input
            type="range"
            aria-label="Holes"
            min={1}
            max={36}
            value={options.holes}
            onInput={({ currentTarget }) => choose('holes', currentTarget.valueAsNumber)}
          />
        </label>
        <div role="radiogroup" aria-label="Length">
          {[30, 60].map((seconds) => (
            <label key={seconds}>
              <input
                type="radio"
                name="seconds"
                checked={seconds === options.seconds}
                onChange={() => choose('seconds', seconds)}
              />
              {seconds} seconds
            </label>
          ))}
        </div>
      </form>
    </Card>
  );
}

function End({ app }: { readonly app: App<Moles> }): JSX.Element {
  const { state, options } = app.simulation.world;
  const { score, highScore, hits, misses } = state;
  const won = molePrize(state);
  const best = bestScore(options) ?? highScore;
  return (
    <Card
      title={`You scored ${score}!`}
      action="Play again"
      onAction={() => app.input.press('start')}
      footer={<EndButtons app={app} parameters={options} />}
    >
      <div class="prizes">
        {PRIZES.map(({ picture }, at) => (
          <img key={picture} src={picture} alt="" class={at === won ? 'won' : at > won ? 'unwon' : ''} />
        ))}
      </div>
      <p class="result">
        You win <b>{PRIZES[won].name}</b>.
      </p>
      <p class="stats result">
        <Stat label="Hits">{hits}</Stat>
        <Stat label="Misses">{misses}</Stat>
        <Stat label="Accuracy">{hits && Math.round((100 * hits) / (hits + misses))}%</Stat>
        <Stat label="Best">{best}</Stat>
      </p>
      <button type="button" class="plain" onClick={() => app.restart({ seed: readAddress().seed, options })}>
        Change holes or length
      </button>
    </Card>
  );
}

export const moleScreens = (shell: Shell): View<Moles> =>
  screens(
    shell,
    ({ state: { mode }, options, secondsInMode }: World<Moles>) => ({
      mode,
      options,
      isNew: mode !== 'title' && secondsInMode < (mode === 'over' ? TIME_UP_SECONDS : 0.7),
    }),
    ({ mode, isNew }, app) => {
      if (isNew) return <Banner text={mode === 'over' ? "Time's up!" : 'Go!'} />;
      return mode === 'title' ? <Title app={app} /> : mode === 'over' && <End app={app} />;
    },
  );
