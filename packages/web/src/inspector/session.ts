import type { App } from '../app/app.ts';
import type { NaNWatch } from './nan-watch.ts';
import type { Playback } from './playback.ts';
import type { Probe } from './probe.ts';

/** An open inspector: its instruments, and what its user has chosen. */
export interface Session {
  readonly app: App;
  readonly playback: Playback;
  readonly probe: Probe;
  readonly nanWatch: NaNWatch;
  isExpanded: boolean;
  tab: 'Entities' | 'State' | 'Events' | 'Systems';
  /** The next click on the field chooses an entity. */
  isPicking: boolean;
  hasShapes: boolean;
  /** How many hit shapes the last frame drew. */
  shapeCount: number;
  /** A reference to the chosen entity, or 0. */
  chosen: number;
  close(): void;
}
