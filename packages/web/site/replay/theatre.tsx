import { viewingOf, type World } from '@skitter/engine';
import type { Replay, Task, Verdict } from '@skitter/engine/replay';
import { mount, type View } from '@skitter/web';
import { inSlices, watchReplay } from '@skitter/web/history';
import { render } from 'preact';
import { readAddress } from '../shell/address.ts';
import { ask } from '../shell/dialog.tsx';
import { type GamePage, mountSettings } from '../shell/play.ts';
import { createShell } from '../shell/shell.tsx';
import { Summary } from './summary.tsx';

const HEADINGS = { checking: 'Checking…', same: 'Verified.', different: 'Not the same.', unplayable: 'Unplayable.' };

/** Listed first, so that no other view ever sees a live game, even as it starts. */
const neverLive: View = (app) => {
  app.live = false;
  return {};
};

/** Plays a replay in its game's own page, and shows the verdict once `check` has run. Closing it returns to the lobby. */
export function showReplay(page: GamePage, replay: Replay, check: Task<Verdict>): void {
  const { seed, options, capacity, players, mode } = replay;
  const address = { ...readAddress(), seed };
  const shell = createShell(page.title, page.help);
  const views = [neverLive, shell.controls, ...page.views(shell, address)];
  const { bindings, online, ...settings } = mountSettings(page);
  const app = mount(page.game, { ...settings, element: shell.main, seed, options, capacity, players, mode, views });
  document.title = `${page.title} replay · Skitter`;
  /** How the game ended, or stood when the replay was saved. */
  let sentence: string | undefined;
  const outcome = (world: World): string | undefined => {
    sentence = page.outcome?.(world);
    return page.endModes?.includes(world.state.mode) ? sentence : undefined;
  };
  const showDetails = (): unknown =>
    ask(app, 'This replay', <Summary replay={replay} outcome={sentence} shown={viewingOf(app.runner)} />);
  watchReplay(app, replay, { outcome }).closed.then(() => {
    app.dispose();
    location.reload();
  });

  const strip = document.createElement('div');
  shell.hud.parentElement?.after(strip);
  const showVerdict = (status: keyof typeof HEADINGS, message = ''): void => {
    strip.className = `verdict ${status}`;
    render(
      <>
        <p role="status">
          <b>{HEADINGS[status]}</b> <span>{message}</span>
        </p>
        <button type="button" onClick={showDetails}>
          Details
        </button>
      </>,
      strip,
    );
  };
  showVerdict('checking');
  inSlices(check.advance).then(
    () => showVerdict(check.finish().status, check.finish().message),
    (error) => showVerdict('unplayable', error.message),
  );
}
