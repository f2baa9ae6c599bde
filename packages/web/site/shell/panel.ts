import type { Types, World } from '@skitter/engine';
import type { App, View } from '@skitter/web';
import { type ComponentChildren, render } from 'preact';

/** The view that renders into an element whenever the plain data that `select` picks from the world changes. */
export function panel<T extends Types, Data>(
  element: Element,
  select: (world: World<T>, app: App<T>) => Data,
  show: (data: Data, app: App<T>) => ComponentChildren,
): View<T> {
  return (app) => {
    let shown: string | undefined;
    return {
      name: 'panel',
      dispose: () => render(null, element),
      draw({ world }) {
        const data = select(world, app);
        const text = `${JSON.stringify(data)}`;
        if (text !== shown) render(show(data, app), element);
        shown = text;
      },
    };
  };
}
