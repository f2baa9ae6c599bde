import type { App } from '@skitter/web';
import { type ComponentChildren, render } from 'preact';

/**
 * Shows a modal dialog, during which the game waits. It gives the label of the button that closed it, or '' for Escape.
 * The first button has the focus, so make it the safe choice.
 */
export function ask(
  app: App | undefined,
  title: string,
  body: ComponentChildren,
  buttons = ['Close'],
): Promise<string> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  Object.assign(dialog, { className: 'card', ariaLabel: title });
  const resume = app?.wait();
  render(
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, which keys can do only if it takes the focus */}
      <div class="content" tabIndex={0} data-scrolls>
        <h2>{title}</h2>
        {body}
      </div>
      <div class="buttons">
        {buttons.map((label, at) => (
          <button
            key={label}
            type="button"
            class={at ? '' : 'primary'}
            autofocus={!at}
            onClick={() => dialog.close(label)}
          >
            {label}
          </button>
        ))}
      </div>
    </>,
    dialog,
  );
  // Its keys are not the game's.
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.showModal();
  const closed = new AbortController();
  app?.signal.addEventListener('abort', () => dialog.close(), { signal: closed.signal });
  return new Promise((resolve) => {
    dialog.onclose = () => {
      closed.abort();
      render(null, dialog);
      dialog.remove();
      resume?.();
      resolve(dialog.returnValue);
    };
  });
}
