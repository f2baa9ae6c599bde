import './critters.css';
import { Kind, type TypesOf, type World } from '@skitter/engine';
import { Critter, type critters } from '@skitter/game';
import type { App, View } from '@skitter/web';
import type { JSX } from 'preact';
import { EndButtons } from '../shell/end-buttons.tsx';
import { panel } from '../shell/panel.ts';
import { Banner, Card, Stat, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import { cast } from './art.ts';
import { bestRound, bestSeconds } from './scores.ts';

export type Critters = TypesOf<typeof critters>;

const secondsText = (seconds: number): string => `${seconds.toFixed(2)} s`;

export function outcome({ state: { mode, round, tool, seconds } }: World<Critters>): string {
  if (mode === 'won') return `Cleared round ${round} in ${secondsText(seconds)}.`;
  if (mode !== 'lost') return `Stopped in round ${round}.`;
  return `${tool === Critter.good ? 'Netted a bug' : 'Sprayed a butterfly'} in round ${round}.`;
}

/** A tool beside a critter. */
function Pair({ tool, kind = tool }: { readonly tool: number; readonly kind?: number }): JSX.Element {
  return (
    <span class="pair">
      <img src={cast[tool].toolArt} alt="" />
      <img src={cast[kind].portrait} alt="" class="critter" />
    </span>
  );
}

/** Which tool is for which critter. */
export const pairings = (
  <div class="rules">
    <p>
      <Pair tool={Critter.good} />
      <b>Net</b> the butterflies
    </p>
    <p>
      <Pair tool={Critter.bad} />
      <b>Spray</b> the bugs
    </p>
  </div>
);

export const rules = (
  <>
    {pairings}
    <p>Click or tap to use your tool. It swaps after every hit. A miss is free, but the wrong critter ends the game!</p>
  </>
);

/** The tool in hand, for the top bar. It jumps when it changes. */
export function InHand({ tool }: { readonly tool: number }): JSX.Element {
  return (
    <span class={`in-hand tool-${tool}`} key={tool}>
      <Pair tool={tool} /> <b>{cast[tool].tool}</b>
    </span>
  );
}

export const hud = ({ hud }: Shell): View<Critters> =>
  panel(
    hud,
    ({ state: { round, tool, seconds }, query }: World<Critters>) => ({
      round,
      tool,
      time: seconds.toFixed(1),
      left: query(Kind).length,
    }),
    ({ round, tool, time, left }) => (
      <>
        <Stat label="Round">{round}</Stat>
        <InHand tool={tool} />
        <Stat label="Left">{left}</Stat>
        <Stat label="Time">{time}</Stat>
      </>
    ),
  );

function Screen({ app }: { readonly app: App<Critters> }): JSX.Element | null {
  const { mode, round, tool, seconds } = app.simulation.world.state;
  const start = (): void => app.input.press('start');
  const best = bestRound();
  const other = tool === Critter.good ? Critter.bad : Critter.good;
  const bestTime = bestSeconds(round);
  switch (mode) {
    case 'title':
      return (
        <Card
          title="Critters"
          action="Start"
          onAction={start}
          footer={
            <div class="buttons minor">
              {best && <p class="hint">Your best: round {best}</p>}
              <a class="button" href="../duel/">
                Duel friends online
              </a>
            </div>
          }
        >
          {rules}
        </Card>
      );
    case 'scatter':
      return <Banner text={`Round ${round}: get ready…`} />;
    case 'won':
      return (
        <Card title={`Round ${round} cleared!`} action="Next round" onAction={start} footer={<EndButtons app={app} />}>
          <p class="stats result">
            <Stat label="Your time">{secondsText(seconds)}</Stat>
            {bestTime !== undefined && (
              <Stat label={app.live && bestTime === seconds ? 'A new best!' : 'Best'}>{secondsText(bestTime)}</Stat>
            )}
          </p>
        </Card>
      );
    case 'lost':
      return (
        <Card title="Game over" action="Play again" onAction={start} footer={<EndButtons app={app} />}>
          <Pair tool={tool} kind={other} />
          <p class="result">
            {tool === Critter.good
              ? 'You netted a bug. Bugs need the spray!'
              : 'You sprayed a butterfly. Butterflies need the net!'}
          </p>
          <p class="stats result">
            <Stat label="Round">{round}</Stat>
            <Stat label="Best round">{best ?? round}</Stat>
          </p>
        </Card>
      );
    default:
      return null;
  }
}

export const critterScreens = (shell: Shell): View<Critters> =>
  screens(
    shell,
    ({ state }: World<Critters>) => state.mode,
    (mode, app) => <Screen key={mode} app={app} />,
  );
