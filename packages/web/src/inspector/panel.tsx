import { viewingOf } from '@skitter/engine';
import type { JSX } from 'preact';
import { saveReplay } from '../history/save-replay.ts';
import { IconButton, ScrubBar } from '../history/widgets.tsx';
import { MAX_SHAPES } from './overlay.ts';
import { Entities } from './pages/entities.tsx';
import { Events, State } from './pages/state.tsx';
import { Systems } from './pages/systems.tsx';
import type { Session } from './session.ts';

const PAGES = { Entities, State, Events, Systems };

function NaNAlert({ session: { nanWatch } }: { readonly session: Session }): JSX.Element | null {
  return nanWatch.report ? <p role="alert">{nanWatch.report}</p> : null;
}

function Details({ session }: { readonly session: Session }): JSX.Element {
  const { app, transport, tab } = session;
  const playhead = transport.playhead();
  const tick = playhead?.tick ?? 0;
  const Page = PAGES[tab];
  return (
    <>
      <div class="details" data-scrolls>
        <div class="row">
          <IconButton icon="back" label="Step back" disabled={!tick} onClick={() => transport.seek(tick - 1)} />
          <ScrubBar app={app} playhead={playhead} text={`Tick ${tick}`} seek={transport.seek} />
        </div>
        <NaNAlert session={session} />
        {playhead?.problem && <p role="alert">{playhead.problem}</p>}
        {!playhead && app.simulation.world.tick > 0 && <p class="note">This tick is not in the recording.</p>}
        {!app.live && <p class="note">This run does not count: no score or save is kept.</p>}
        <div class="row spread">
          <label>
            <input
              type="checkbox"
              checked={session.hasShapes}
              onInput={() => (session.hasShapes = !session.hasShapes)}
            />
            Hit shapes{session.shapeCount === MAX_SHAPES && ` (first ${MAX_SHAPES})`}
          </label>
          <button type="button" onClick={() => saveReplay(app)}>
            Save replay
          </button>
        </div>
        <div class="row tabs">
          {(Object.keys(PAGES) as Session['tab'][]).map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => (session.tab = name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="page" tabIndex={0} key={tab} data-scrolls>
        <Page session={session} />
      </div>
    </>
  );
}

/** One row of buttons, and the rest once it is expanded. */
export function Panel({ session }: { readonly session: Session }): JSX.Element {
  const { app, transport, isExpanded, isPicking } = session;
  const playhead = transport.playhead();
  const isReplayOver = !!playhead && playhead === viewingOf(app.runner) && playhead.tick >= playhead.endTick;
  const togglePause = (event: MouseEvent): void => {
    transport.setPaused(!app.paused);
    // After a mouse has used the slider, the arrow keys are the game's again.
    if (event.detail && !app.paused) app.field.focus({ preventScroll: true });
  };
  return (
    <section aria-label="Inspector" class={isExpanded ? 'expanded' : ''}>
      <div class="row">
        <IconButton icon={app.paused ? 'play' : 'pause'} label={app.paused ? 'Play' : 'Pause'} onClick={togglePause} />
        <IconButton icon="step" label="Step" disabled={isReplayOver || playhead?.isSeeking} onClick={transport.step} />
        <IconButton
          icon="pick"
          label="Pick an entity"
          isOn={isPicking}
          onClick={() => (session.isPicking = !isPicking)}
        />
        <span class="tick" title="Tick">
          {isExpanded && 'tick '}
          {app.simulation.world.tick}
        </span>
        <IconButton icon="more" label="Details" isOn={isExpanded} onClick={() => (session.isExpanded = !isExpanded)} />
        <IconButton icon="close" label="Close inspector" onClick={session.close} />
      </div>
      {!isExpanded && <NaNAlert session={session} />}
      {isExpanded && <Details session={session} />}
    </section>
  );
}
