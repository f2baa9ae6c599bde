import './swarm.css';
import type { TypesOf } from '@skitter/engine';
import { swarm } from '@skitter/game';
import type { View } from '@skitter/web';
import { render } from 'preact';
import { countText } from '../shell/count-text.ts';
import { Stat } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import { Charts } from './charts.tsx';
import { Controls } from './controls.tsx';
import { createMeter } from './meter.ts';
import { createSearch, type Search } from './search.ts';

export type Swarm = TypesOf<typeof swarm>;

const verdict = (count: number): string =>
  count
    ? `This device holds ${countText(count)} critters at 60 frames per second.`
    : 'Even one critter gets under 60 frames per second here. Is the display slower, or saving power?';

/** Wraps the view that draws the swarm, to time it, and adds the controls and charts. Most frames touch no element. */
export const dashboard =
  (shell: Shell, picture: View<Swarm>): View<Swarm> =>
  async (app) => {
    const parts = await picture(app);
    const { world } = app.simulation;
    const renderer = app.field.querySelector('canvas')?.dataset.renderer === 'webgl' ? 'WebGL2' : 'Canvas2D';
    const element = shell.footer.appendChild(
      Object.assign(document.createElement('div'), { className: 'dashboard for-pad' }),
    );
    const meter = createMeter();
    /** What the controls show. It runs ahead of the world until the next tick. */
    const asked = { count: 0, colliding: false };
    const seen = { count: -1, colliding: false };
    let shownPaused = false;
    let search: Search | undefined;
    let countBeforeSearch = 1;
    let note = 'Click or tap critters to pop them.';

    const setCount = (count: number): void => {
      asked.count = count;
      app.input.send({ type: 'setCount', count });
    };
    const endSearch = (message = ''): void => {
      search = undefined;
      note = message;
      if (message) shell.announce(message);
      show();
    };
    const toggleSearch = (): void => {
      if (search) {
        setCount(countBeforeSearch);
        endSearch('The search was cancelled.');
      } else {
        countBeforeSearch = asked.count || 1;
        search = createSearch(swarm.capacity);
        setCount(search.count);
        show();
      }
    };
    const continueSearch = (trial: Search, nowMs: number): void => {
      const { count } = trial;
      trial.frame(nowMs);
      if (trial.count !== count) setCount(trial.count || 1);
      if (trial.isDone) endSearch(verdict(trial.count));
    };
    const interrupt = (): void => {
      meter.reset();
      search?.retry();
    };
    document.addEventListener('visibilitychange', interrupt, { signal: app.signal });

    const noteText = (): string => {
      if (app.paused && app.status !== 'replaying')
        return `Paused. ${search ? 'The search' : 'Any change'} waits until you resume.`;
      return search ? `Trying ${countText(search.count)} critters…` : note;
    };
    const show = (): void => {
      render(
        <>
          <Stat label="Critters">{countText(world.state.count)}</Stat>
          <Stat label="Renderer">{renderer}</Stat>
        </>,
        shell.hud,
      );
      render(
        <>
          {app.status !== 'replaying' && (
            <Controls
              {...asked}
              isSearching={!!search}
              onSearch={toggleSearch}
              onRefuse={endSearch}
              onCount={(count) => {
                setCount(count);
                endSearch();
              }}
              onColliding={(colliding) => {
                asked.colliding = colliding;
                app.input.send({ type: 'setColliding', colliding });
                endSearch();
              }}
            />
          )}
          <Charts samples={meter.samples} />
          <p class="note">{noteText()}</p>
        </>,
        element,
      );
    };

    return {
      name: 'dashboard',
      dispose() {
        parts.dispose?.();
        for (const place of [shell.hud, element]) render(null, place);
        element.remove();
      },
      draw(frame) {
        const startMs = performance.now();
        parts.draw?.(frame);
        const drawMs = performance.now() - startMs;
        const { count, colliding } = world.state;
        const isChanged = count !== seen.count || colliding !== seen.colliding;
        if (isChanged) for (const copy of [asked, seen]) Object.assign(copy, { count, colliding });
        if (!app.running) interrupt();
        else if (search) continueSearch(search, startMs);
        if (meter.frame(startMs, frame.workMs, drawMs) || isChanged || shownPaused !== app.paused) show();
        shownPaused = app.paused;
      },
    };
  };
