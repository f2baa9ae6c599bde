import { causeOfDeath, GOALS, type Ninedraft, type NinedraftWorld, seedOf } from '@skitter/game/ninedraft';
import type { App, View } from '@skitter/web';
import type { JSX } from 'preact';
import { EndButtons } from '../../shell/end-buttons.tsx';
import { Card, Stat, screens } from '../../shell/screens.tsx';
import type { Shell } from '../../shell/shell.tsx';
import { ITEM_PICTURES } from '../art/items.ts';
import type { Files, FilesOf } from '../saves/files.tsx';
import { basics } from './help.tsx';
import { Icon } from './icon.tsx';
import { Workbench } from './workbench.tsx';

interface ScreenProps {
  readonly app: App<Ninedraft>;
  readonly files?: Files;
}

const PARADE = [
  'wood',
  'crafting_table',
  'stone_axe',
  'furnace',
  'cooked_apple',
  'iron_sword',
  'diamond_pickaxe',
] as const;

const CAUSES = {
  stings: 'The bees got you. They are drawn to honey, and any tool swats one.',
  hunger: 'Mining on an empty stomach hurts. Eat apples!',
};

/** How a game stands, for its replay. */
export function outcome(world: NinedraftWorld): string {
  const goals = `${world.state.achieved.length} of ${GOALS.length} goals reached`;
  return world.state.mode === 'dead' ? `Died of ${causeOfDeath(world)}, with ${goals}.` : `Alive, with ${goals}.`;
}

function Title({ app, files }: ScreenProps): JSX.Element {
  const isResumed = !!app.simulation.world.options.save;
  const note = files?.standing() === 'apart' && (
    <p class="hint">This challenge is not saved, and leaves your own world alone. See the File menu.</p>
  );
  return (
    <Card
      title="Ninedraft"
      action={isResumed ? 'Continue' : 'Start'}
      onAction={() => app.input.press('start')}
      footer={note}
    >
      <p class="parade">
        {PARADE.map((item) => (
          <Icon key={item} drawing={ITEM_PICTURES[item]} />
        ))}
      </p>
      {basics}
    </Card>
  );
}

function Death({ app, files }: ScreenProps): JSX.Element {
  const { world } = app.simulation;
  const { achieved, playedTicks } = world.state;
  const { columns, rows } = world.grids.blocks;
  const more = (
    <>
      {files && (
        <button type="button" onClick={files.newGame}>
          New Game
        </button>
      )}
      <EndButtons app={app} parameters={{ columns, rows, seed: seedOf(world) }} />
    </>
  );
  return (
    <Card title="You died" action="Restart" onAction={() => app.input.press('start')} footer={more}>
      <p class="result">{CAUSES[causeOfDeath(world)]} You restart at home, with your world and all that you carry.</p>
      <p class="stats">
        <Stat label="Goals">{`${achieved.length}/${GOALS.length}`}</Stat>
        <Stat label="Minutes">{Math.round((playedTicks * world.tickSeconds) / 60)}</Stat>
      </p>
    </Card>
  );
}

export const ninedraftScreens =
  (shell: Shell, filesOf: FilesOf): View<Ninedraft> =>
  (app) =>
    screens(
      shell,
      ({ state: { mode, panel, slots }, options }: NinedraftWorld) => ({
        mode,
        open: mode === 'panel' && panel && { panel, slots },
        // Another tab can change what the title has to say.
        title: mode === 'title' && [!options.save, filesOf(app)?.standing()],
      }),
      ({ mode, open }) => {
        if (open) return <Workbench key={open.panel} app={app} {...open} />;
        if (mode === 'title') return <Title app={app} files={filesOf(app)} />;
        return mode === 'dead' && <Death app={app} files={filesOf(app)} />;
      },
    )(app);
