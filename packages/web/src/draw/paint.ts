import type { AnyTypes, Types, World } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import type { Art } from './art.ts';
import type { Plane } from './batch.ts';
import { createPen, type Look, numberNames } from './pen.ts';

/** Draws one picture at a place in the world, above those drawn before it. */
export type Brush<Name extends string = string> = (name: Name, x: number, y: number, look?: Look) => void;

export interface PaintOptions<T extends Types> {
  /** Magnifies every picture. The art is drawn again at each new value, so it stays sharp. */
  scale?(world: World<T>, app: App<T>): number;
}

/** The plane that you draw yourself, afresh on every frame: for things that are not entities, or that need a pose of their own. */
export function paint<Name extends string, T extends Types = AnyTypes>(
  art: Readonly<Record<Name, Art>>,
  draw: NoInfer<(brush: Brush<Name>, frame: Frame<T>, app: App<T>) => void>,
  { scale }: NoInfer<PaintOptions<T>> = {},
): Plane<T> {
  return (app) => {
    const { batch, put } = createPen();
    const kindOf = numberNames(art);
    const brush: Brush = (name, x, y, look) => put(kindOf(name), x, y, look);
    return {
      art: Object.values(art),
      batch(frame) {
        batch.count = 0;
        batch.scale = scale?.(frame.world, app) ?? 1;
        draw(brush, frame, app);
        return batch;
      },
    };
  };
}

/** The plane that covers the game's field with one image. */
export const backdrop =
  (src: string): Plane =>
  (app) => {
    const art = { backdrop: { src, ...app.simulation.game.size, anchor: { x: 0, y: 0 } } };
    return paint(art, (brush) => brush('backdrop', 0, 0))(app);
  };
