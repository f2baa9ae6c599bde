import type { Types, World } from '@skitter/engine';
import { type App, panel as libraryPanel, type View } from '@skitter/web';
import { type ComponentChildren, render } from 'preact';

/** The library's `panel`, rendered by Preact. */
export const panel = <T extends Types, Data>(
  element: Element,
  select: (world: World<T>, app: App<T>) => Data,
  show: (data: Data, app: App<T>) => ComponentChildren,
): View<T> => libraryPanel<T, Data, ComponentChildren>(element, select, show, render);
