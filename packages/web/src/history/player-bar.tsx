import type { Viewing } from '@skitter/engine';
import type { JSX } from 'preact';
import type { App } from '../app/app.ts';
import { clockText } from '../dom/clock-text.ts';
import { createDock } from './dock.ts';
import { seekInSlices } from './slices.ts';
import { IconButton, ScrubBar } from './widgets.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_SECONDS = 5;
const BAR_PIXELS = 52;

const STYLE = `
section { --control: 44px; position: absolute; inset: auto 0 0; font-size: 15px; font-weight: 700 }
.row { height: ${BAR_PIXELS}px; padding: 0 .4em; border-top: 3px solid }
b { padding: 0 .6em }
select { min-width: var(--control); padding: 0 .2em; appearance: none; text-align: center }
p { padding: .5em .8em; max-height: 6em; overflow: auto; font-weight: 400 }
.outcome { font-weight: 700; text-align: center; border-top: 3px solid }
@media (width < 520px) { b, .length { display: none } }
`;

/** Shows the replay player's controls below the field, and gives them the keys, until `signal` aborts. */
export function showPlayerBar(app: App, playhead: Viewing, close: () => void, signal: AbortSignal): void {
  const { tickRate } = app.simulation.game;
  const timeAt = (tick: number): string => clockText(Math.max(0, tick - playhead.startTick) / tickRate);
  const togglePause = (): unknown => (app.paused = !app.paused);
  const seek = (tick: number): unknown => seekInSlices(playhead, tick);
  const skip = (ticks: number): unknown => seek(playhead.tick + ticks);
  const nudge = (ticks: number): void => {
    app.paused = true;
    skip(ticks);
  };

  const show = (): JSX.Element => {
    const [time, length] = [playhead.tick, playhead.endTick].map(timeAt);
    return (
      <section aria-label="Replay" aria-busy={playhead.isSeeking}>
        {playhead.problem && <p role="alert">The game stopped here. {playhead.problem}</p>}
        {playhead.outcome && !playhead.problem && playhead.tick >= playhead.endTick && (
          <p role="status" class="outcome">
            {playhead.outcome}
          </p>
        )}
        <div class="row">
          <b>Replay</b>
          <IconButton
            icon={app.paused ? 'play' : 'pause'}
            label={app.paused ? 'Play' : 'Pause'}
            onClick={togglePause}
          />
          <ScrubBar app={app} playhead={playhead} text={`${time} of ${length}`} seek={seek} />
          <span>
            {time}
            <span class="length"> / {length}</span>
          </span>
          <select
            aria-label="Speed"
            value={app.speed}
            onInput={({ currentTarget }) => (app.speed = +currentTarget.value)}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed}×
              </option>
            ))}
          </select>
          <IconButton icon="close" label="Close replay" onClick={close} />
        </div>
      </section>
    );
  };
  const { root, box, refresh } = createDock(app, 'skitter-player', STYLE, show, signal);

  // The field gives way, so that the bar hides none of the game.
  const { padding, boxSizing } = box.style;
  Object.assign(box.style, { padding: `0 0 ${BAR_PIXELS}px`, boxSizing: 'border-box' });
  signal.addEventListener('abort', () => Object.assign(box.style, { padding, boxSizing }));

  const keys: Record<string, () => unknown> = {
    Space: togglePause,
    Escape: close,
    ArrowLeft: () => skip(-SKIP_SECONDS * tickRate),
    ArrowRight: () => skip(SKIP_SECONDS * tickRate),
    Comma: () => nudge(-1),
    Period: () => nudge(1),
    Home: () => skip(-Infinity),
    End: () => skip(Infinity),
  };
  const onKey = (event: KeyboardEvent): void => {
    const { code } = event;
    const target = event.composedPath()[0] as HTMLElement;
    if (!keys[code] || event.ctrlKey || event.metaKey || event.altKey) return;
    const isElsewhere =
      !root.contains(target) && (target.isContentEditable || target.closest?.('dialog,input,textarea'));
    const isControls =
      code === 'Space' ? target.closest?.('button,a,select,summary') : code !== 'Escape' && target.closest?.('select');
    if (isElsewhere || isControls) return;
    event.preventDefault();
    event.stopPropagation();
    keys[code]();
    refresh();
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  refresh();
  root.querySelector('button')?.focus({ preventScroll: true });
}
