import { h } from 'preact';
import type { App, Frame } from '../app/app.ts';
import { createDock } from '../history/dock.ts';
import { localPoint } from '../input/pointer.ts';
import { createBodies } from './bodies.ts';
import { watchForNaN } from './nan-watch.ts';
import { createOverlay } from './overlay.ts';
import { Panel } from './panel.tsx';
import { createPlayback } from './playback.ts';
import { createProbe } from './probe.ts';
import type { Session } from './session.ts';
import { STYLE } from './style.ts';

/** A click this near an entity chooses it, in CSS pixels. */
const REACH_PIXELS = 24;

/** Attaches the inspector to a game. When `signal` aborts, nothing of it is left. */
export function openInspector(app: App, close: () => void, signal: AbortSignal): void {
  const { field } = app;
  const { world } = app.simulation;
  const playback = createPlayback(app, signal);
  const probe = createProbe(app, signal);
  const session: Session = {
    app,
    playback,
    probe,
    nanWatch: watchForNaN(app, playback, signal),
    isExpanded: false,
    tab: 'Entities',
    isPicking: false,
    hasShapes: false,
    shapeCount: 0,
    chosen: 0,
    close,
  };
  const { root, refresh } = createDock(app, 'skitter-inspector', STYLE, () => h(Panel, { session }), signal);
  // A mouse does not take the focus to a button, so Space still goes to the game afterwards.
  root.addEventListener('mousedown', (event) => (event.target as Element).closest('button') && event.preventDefault());

  const bodies = createBodies(world);
  const overlay = createOverlay(app, bodies);
  let drawnAlpha = 1;
  const draw = ({ alpha }: Frame): void => {
    drawnAlpha = alpha;
    playback.keepUp();
    probe.keepUp();
    session.shapeCount = overlay.draw(alpha, session.hasShapes, world.deref(session.chosen));
  };
  const added = app.add(() => ({ name: 'inspector', draw: (frame) => signal.aborted || draw(frame) }));
  signal.addEventListener('abort', () => {
    overlay.dispose();
    added.then((remove) => remove());
  });

  const pick = (event: PointerEvent): void => {
    if (!(session.isPicking || app.paused) || event.composedPath()[0] !== field) return;
    event.stopPropagation();
    const point = app.toWorld(localPoint(event, field));
    session.chosen = world.ref(bodies.pick(point, REACH_PIXELS / app.scale(), drawnAlpha));
    if (session.chosen) Object.assign(session, { isPicking: false, isExpanded: true, tab: 'Entities' });
    refresh();
  };
  addEventListener('pointerdown', pick, { signal, capture: true });
  refresh();
}
