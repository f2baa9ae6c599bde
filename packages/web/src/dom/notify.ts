import { append, MESSAGE_STYLE } from './element.ts';

const SHOWN_MS = 10_000;

/** A button in a notice. */
export interface NoticeAction {
  readonly text: string;
  onClick(): void;
}

/**
 * Tells the player something, at the foot of the page and to screen readers. It has the class `skitter-notice`.
 *
 * @example
 * notify('Your world is not being saved.', { text: 'Save a copy', onClick: exportWorld });
 */
export function notify(message: string, action?: NoticeAction): void {
  // Nothing shows outside an element that is fullscreen.
  const parent = document.fullscreenElement?.closest('body *') ?? document.body;
  const notices =
    parent.querySelector(':scope>.skitter-notices') ??
    append(
      parent,
      'div',
      'position:fixed;inset:auto 1em 1em;z-index:99;display:grid;gap:.5em;justify-items:center;pointer-events:none',
      {
        className: 'skitter-notices',
      },
    );
  if ([...notices.children].some(({ firstChild }) => firstChild?.textContent === message)) return;
  const notice = append(notices, 'div', MESSAGE_STYLE, {
    textContent: message,
    role: 'alert',
    className: 'skitter-notice',
  });
  if (action) {
    const style = 'margin-left:1em;min-height:40px;pointer-events:auto';
    append(notice, 'button', style, { textContent: action.text, onclick: () => action.onClick() });
  }
  setTimeout(() => (notices.children.length > 1 ? notice : notices).remove(), action ? 2 * SHOWN_MS : SHOWN_MS);
}

/** Runs what the player asked for, and tells them if it throws or rejects. */
export async function notifyIfFails(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Error ? error.message : `${error}`);
  }
}
