import type { Types, World } from '@skitter/engine';
import type { App, View } from '../app/app.ts';

/** Puts content into an element, or empties it when given null. Preact's and lit-html's `render` are such functions. */
export type Render<Content> = (content: Content | null, element: HTMLElement) => unknown;

const replaceChildren: Render<Node | string> = (content, element) => element.replaceChildren(content ?? '');

/**
 * The view that fills an element whenever the data that `select` picks from the world changes. The data is compared
 * as JSON, so keep it plain and small. `show` gives text or a node, or whatever your own `render` takes.
 *
 * @example
 * panel(scoreBox, ({ state }) => state.score, (score) => `Score ${score}`);
 */
export function panel<T extends Types, Data, Content = Node | string>(
  element: Element,
  select: (world: World<T>, app: App<T>) => Data,
  show: (data: Data, app: App<T>) => NoInfer<Content> | null,
  render: Render<Content> = replaceChildren as Render<Content>,
): View<T> {
  return (app) => {
    let shownJson: string | undefined;
    return {
      name: 'panel',
      dispose: () => void render(null, element as HTMLElement),
      draw({ world }) {
        const data = select(world, app);
        const json = `${JSON.stringify(data)}`;
        if (json !== shownJson) render(show(data, app), element as HTMLElement);
        shownJson = json;
      },
    };
  };
}
