import { type InputSource, viewingOf } from '@skitter/engine';
import type { JSX } from 'preact';
import { saveReplay } from '../history/save-replay.ts';
import { IconButton, ScrubBar } from '../history/widgets.tsx';
import { MAX_SHAPES } from './overlay.ts';
import { Entities } from './pages/entities.tsx';
import { Events, State } from './pages/state.tsx';
import { Systems } from './pages/systems.tsx';
import type { Session } from './session.ts';

const PAGES = { Entities, State, Events, Systems };
const DELAYS_MS = [0, 50, 150, 300, 500];

interface Props {
  readonly session: Session;
}

function NaNAlert({ session: { nanWatch } }: Props): JSX.Element | null {
  return nanWatch.report ? <p role="alert">{nanWatch.report}</p> : null;
}

/** The scrub bar, and what there is to say about the present tick. */
function Scrubber({ session: { app, playback } }: Props): JSX.Element {
  const playhead = playback.playhead();
  const tick = playhead?.tick ?? 0;
  return (
    <>
      <div class="row">
        <IconButton icon="back" label="Step back" disabled={!tick} onClick={() => playback.seek(tick - 1)} />
        <ScrubBar app={app} playhead={playhead} text={`Tick ${tick}`} seek={playback.seek} />
      </div>
      {playhead?.problem && <p role="alert">{playhead.problem}</p>}
      {!playhead && <p class="note">This tick is not in the recording.</p>}
    </>
  );
}

function AddedDelay({ source }: { readonly source: InputSource }): JSX.Element {
  return (
    <label>
      Added delay
      <select value={source.addedDelayMs} onInput={({ currentTarget }) => (source.addedDelayMs = +currentTarget.value)}>
        {[...new Set([...DELAYS_MS, source.addedDelayMs])].map((delayMs) => (
          <option key={delayMs} value={delayMs}>
            {delayMs} ms
          </option>
        ))}
      </select>
    </label>
  );
}

function PauseAndStep({ session: { app, playback } }: Props): JSX.Element {
  const viewing = viewingOf(app.runner);
  const cannotStep = (viewing && viewing.tick >= viewing.endTick) || playback.playhead()?.isSeeking;
  const togglePause = (event: MouseEvent): void => {
    playback.setPaused(!app.paused);
    // After a mouse has used the slider, the arrow keys are the game's again.
    if (event.detail && !app.paused) app.field.focus({ preventScroll: true });
  };
  return (
    <>
      <IconButton icon={app.paused ? 'play' : 'pause'} label={app.paused ? 'Play' : 'Pause'} onClick={togglePause} />
      <IconButton icon="step" label="Step" disabled={cannotStep} onClick={playback.step} />
    </>
  );
}

function Details({ session }: Props): JSX.Element {
  const { app, tab } = session;
  const { source } = app.runner;
  const Page = PAGES[tab];
  return (
    <>
      <div class="details" data-scrolls>
        {!source.isRealTime && <Scrubber session={session} />}
        {source.addedDelayMs !== undefined && <AddedDelay source={source} />}
        <NaNAlert session={session} />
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
export function Panel({ session }: Props): JSX.Element {
  const { app, isExpanded, isPicking } = session;
  return (
    <section aria-label="Inspector" class={isExpanded ? 'expanded' : ''}>
      <div class="row">
        {!app.runner.source.isRealTime && <PauseAndStep session={session} />}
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
