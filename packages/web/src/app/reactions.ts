import type { AnyTypes, Types } from '@skitter/engine';
import type { App, Frame, View } from './app.ts';

/** A function for each event that matters. */
export type Reactions<T extends Types, Result = void> = {
  readonly [Name in keyof T['events']]?: (event: Readonly<T['events'][Name]>, app: App<T>) => Result;
};

/** Calls the reactions to a frame's events, in order, and gives their results. */
export const react = <Result>(
  reactions: Reactions<AnyTypes, Result>,
  { events }: Frame,
  app: App,
): (Result | undefined)[] => events.map((event) => reactions[event.type as string]?.(event, app));

/**
 * The view that calls a function for each event, in play and in replays alike: for effects.
 *
 * Wrap it in `whileLive` if it keeps a score or a save.
 *
 * @example
 * onEvents({ hit: (event, app) => floatText(app, 'Ouch!', event) });
 */
export function onEvents<T extends Types = AnyTypes>(reactions: NoInfer<Reactions<T>>): View<T>;
export function onEvents(reactions: Reactions<AnyTypes>): View {
  return (app) => ({ name: 'onEvents', draw: (frame) => void react(reactions, frame, app) });
}

/**
 * Wraps a view so that it sees only real play, never a replay or a rewound game: for scores and saves.
 *
 * Online, it gets an event only once that is confirmed. Its `world` is still the predicted one, so take the score from the event.
 *
 * @example
 * whileLive(onEvents({ gameOver: ({ score }) => best.update((old) => Math.max(old, score)) }));
 */
export function whileLive<T extends Types = AnyTypes>(view: NoInfer<View<T>>): View<T> {
  return async (app) => {
    const parts = await view(app);
    return { ...parts, draw: (frame) => app.live && parts.draw?.({ ...frame, events: frame.confirmedEvents }) };
  };
}
