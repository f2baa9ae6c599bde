import { type ComponentChildren, render } from 'preact';
import type { App } from '../app/app.ts';
import { append } from '../dom/element.ts';

const REFRESH_MS = 100;

/** A page restyles docks with the two custom properties that it uses for the library's messages. */
const STYLE = `
:host { --paper: var(--skitter-paper, #fff); --ink: var(--skitter-ink, #222); --tint: color-mix(in srgb, var(--ink) 14%, transparent) }
* { box-sizing: border-box; min-width: 0 }
section { pointer-events: auto; background: var(--paper); color: var(--ink); font-variant-numeric: tabular-nums }
p { margin: 0 }
button, select, input { color: inherit; font: inherit; accent-color: var(--ink); touch-action: manipulation }
button, select { flex: none; height: var(--control); padding: 0 .6em; border: 0; border-radius: .5em; background: none; cursor: pointer }
option { background: var(--paper) }
button:has(svg) { width: var(--control); padding: 0; display: grid; place-items: center }
@media (hover: hover) { button:hover, select:hover { background: var(--tint) } }
button[aria-pressed=true] { background: var(--ink); color: var(--paper) }
:disabled { opacity: .35; cursor: default }
:focus-visible { outline: 2px solid var(--ink); outline-offset: -2px }
button svg { width: 62%; fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round }
input[type=range] { flex: 1; height: var(--control); margin: 0 .3em; cursor: pointer; touch-action: none }
.row { display: flex; align-items: center; gap: 2px; white-space: nowrap }
`;

/** Controls that lie over a game, out of reach of the page's styles. */
export interface Dock {
  readonly root: ShadowRoot;
  /** The element that the field is fitted into, and that the dock covers. */
  readonly box: HTMLElement;
  /** Renders now. It also does so several times a second, even after the game has failed. */
  refresh(): void;
}

/** Opens a dock until `signal` aborts. It is the body's last child, so that a game's own screens cannot cover it. */
export function createDock(
  { field }: App,
  className: string,
  css: string,
  show: () => ComponentChildren,
  signal: AbortSignal,
): Dock {
  const box = field.parentElement as HTMLElement;
  const host = append(document.body, 'div', 'position:fixed;z-index:90;pointer-events:none;width:100px', { className });
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE + css);
  root.adoptedStyleSheets = [sheet];

  const refresh = (): void => {
    if (signal.aborted) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    // CSS zoom on the body scales the dock's own pixels. Browsers disagree on how to ask for it, so it is measured.
    const zoom = Math.round((host.getBoundingClientRect().width / host.offsetWidth) * 100) / 100 || 1;
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      host.style.setProperty(side, `${pixels / zoom}px`);
    }
    render(show(), root);
  };
  const timer = setInterval(refresh, REFRESH_MS);
  for (const type of ['scroll', 'resize']) addEventListener(type, refresh, { signal, capture: true });
  for (const type of ['click', 'input', 'change']) root.addEventListener(type, refresh);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    const hadFocus = !!root.activeElement;
    render(null, root);
    host.remove();
    if (hadFocus) field.focus({ preventScroll: true });
  });
  return { root, box, refresh };
}
