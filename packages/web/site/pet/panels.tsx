import type { TypesOf, World } from '@skitter/engine';
import type { pet } from '@skitter/game';
import { type App, clockText, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { EndButtons } from '../shell/end-buttons.tsx';
import { panel } from '../shell/panel.ts';
import { Card, Stat, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import { longestLife } from './scores.ts';

export type PetTypes = TypesOf<typeof pet>;

export const rules = (
  <p>
    Quince is a great actor, and always hungry. <b>Feed</b> Quince before the food points run out, but beware: some
    snacks have gone off.
  </p>
);

export const hud = ({ hud }: Shell): View<PetTypes> =>
  panel(
    hud,
    ({ state: { points, intervalMs, seconds } }: World<PetTypes>) => ({ points, intervalMs, age: clockText(seconds) }),
    ({ points, intervalMs, age }) => (
      <>
        <span class="food">
          <Stat label="Food points">{points}</Stat>
          <meter aria-hidden="true" max={100} low={15} high={35} optimum={100} value={points} />
        </span>
        <Stat label="−1 every">{Math.round(intervalMs)} ms</Stat>
        <Stat label="Age">{age}</Stat>
      </>
    ),
  );

function Screen({ app }: { readonly app: App<PetTypes> }): JSX.Element | null {
  const { mode, seconds, message } = app.simulation.world.state;
  const start = (): void => app.input.press('start');
  const best = longestLife();
  if (mode === 'alive') return null;
  if (mode === 'title') {
    const footer = best !== undefined && <p class="hint">Longest life: {clockText(best)}</p>;
    return (
      <Card title="Meet Quince" action="Curtain up!" onAction={start} footer={footer}>
        {rules}
      </Card>
    );
  }
  return (
    <Card title="The final curtain" action="Play again" onAction={start} footer={<EndButtons app={app} />}>
      <p class="result">Quince has died, and would like it known that it was a magnificent death scene.</p>
      <p class="last-words">“{message}”</p>
      <p class="stats result">
        <Stat label="Lived for">{clockText(seconds)}</Stat>
        <Stat label="Longest life">{clockText(best ?? seconds)}</Stat>
      </p>
    </Card>
  );
}

export const petScreens = (shell: Shell): View<PetTypes> =>
  screens(
    shell,
    ({ state }: World<PetTypes>) => state.mode,
    (mode, app) => <Screen key={mode} app={app} />,
  );
