import type { Locate } from '../reference/positions.ts';
import type { Scene } from '../reference/scene.ts';

/** A contestant that has set up a scene in the page. */
export interface Entrant {
  readonly canvas: HTMLCanvasElement;
  /** Runs the scene's ticks for one frame, and draws. */
  frame(): void;
  /** Absent in a scene without critters. */
  readonly locate?: Locate;
  /** How far the picture is behind the last tick, if it interpolates. */
  readonly lagTicks?: number;
  /** Where a slot comes in the order of drawing, if the engine chooses that. */
  depth?(slot: number): number;
}

export type Contestant = (scene: Scene, sheet: HTMLImageElement) => Promise<Entrant>;

/** What a contestant's file exports. */
export interface Contestants {
  readonly critters: Contestant;
  readonly tiles?: Contestant;
}
