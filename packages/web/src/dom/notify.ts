import { append, MESSAGE_STYLE } from './element.ts';

const SHOWN_MS = 10_000;

/** Tells the player something, at the foot of the page and to screen readers. It has the class `skitter-notice`. */
export function notify(message: string): void {
  const notices =
    document.querySelector('.skitter-notices') ??
    append(
      document.body,
      'div',
      'position:fixed;inset:auto 1em 1em;z-index:99;display:grid;gap:.5em;justify-items:center;pointer-events:none',
      {
        className: 'skitter-notices',
      },
    );
  if ([...notices.children].some(({ textContent }) => textContent === message)) return;
  const notice = append(notices, 'div', MESSAGE_STYLE, {
    textContent: message,
    role: 'alert',
    className: 'skitter-notice',
  });
  setTimeout(() => (notices.children.length > 1 ? notice : notices).remove(), SHOWN_MS);
}
