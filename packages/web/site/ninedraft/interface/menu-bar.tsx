import {
  currentGoal,
  GOALS,
  type Goal,
  type ItemId,
  type Ninedraft,
  type NinedraftWorld,
  toolInHand,
} from '@skitter/game/ninedraft';
import type { App, View } from '@skitter/web';
import type { JSX } from 'preact';
import { panel } from '../../shell/panel.ts';
import type { Shell } from '../../shell/shell.tsx';
import { ITEM_PICTURES } from '../art/items.ts';
import type { FilesOf } from '../saves/files.tsx';
import { FileMenu } from './file-menu.tsx';
import { Icon } from './icon.tsx';

/** The goal to show. Selecting what is selected puts it away, so a hint never asks for that. */
function shownGoal(world: NinedraftWorld): Goal | null {
  const goal = currentGoal(world);
  const isReady = goal?.mine === 'stone' && toolInHand(world)?.kind === 'pickaxe';
  return isReady ? { ...goal, hint: 'You hold the pickaxe. Dig below the dirt.' } : goal;
}

function Hint({ goal, reached }: { readonly goal: Goal | null; readonly reached: number }): JSX.Element {
  const item = (goal?.make ?? goal?.mine ?? 'diamond_pickaxe') as ItemId;
  return (
    <p class="goal" aria-live="polite">
      <Icon key={goal?.id} drawing={ITEM_PICTURES[item]} />
      <span>
        <b>{goal ? `${goal.title} (${reached}/${GOALS.length} goals)` : 'A diamond pickaxe!'}</b>{' '}
        {goal?.hint ?? 'The world is yours now. Build something grand.'}
      </span>
    </p>
  );
}

/** The File menu, the current goal, and a warning while the world is not being saved. */
export const menuBar = (shell: Shell, filesOf: FilesOf): View<Ninedraft> =>
  panel(
    shell.hud,
    (world: NinedraftWorld, app: App<Ninedraft>) => ({
      goal: shownGoal(world),
      reached: world.state.achieved.length,
      isKept: app.status === 'replaying' || filesOf(app)?.standing() === 'kept',
      standing: filesOf(app)?.standing(),
    }),
    ({ goal, reached, isKept }, app) => {
      const files = filesOf(app);
      return (
        <>
          {files && <FileMenu app={app} files={files} />}
          {!isKept && <b class="unsaved">Not saved</b>}
          <Hint goal={goal} reached={reached} />
        </>
      );
    },
  );
