import { frameScript, library } from 'virtual:playground';
import * as v from 'valibot';
import { PAGE_STYLE } from './game-page.ts';
import { BOOT_SCRIPT, type Command, MAX_LOG_LINES, MAX_TEXT_LENGTH, type Status } from './protocol.ts';

const POLL_MS = 100;
/** The frame is stuck after this many polls without an answer. They are counted, so a sleeping device is not mistaken for it. */
const MAX_SILENT_POLLS = 80;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
/** A game's code can change anything in its frame, so what comes from there is checked. */
const StatusMessage = v.object({
  tick: Count,
  endTick: Count,
  tickRate: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  isPaused: v.boolean(),
  isInPast: v.boolean(),
  isSetupEdited: v.boolean(),
  problem: v.optional(v.object({ message: Text, line: v.optional(Count) })),
  log: v.pipe(v.array(Text), v.maxLength(MAX_LOG_LINES)),
});

/** A frame that runs games. Its origin is opaque, so it can reach neither the page nor the site's storage. */
export interface Sandbox {
  readonly frame: HTMLIFrameElement;
  send(command: Command): void;
  close(): void;
}

interface SandboxListeners {
  /** Gets the status once the frame has answered every command, so it is never older than the last of them. */
  onStatus(status: Status): void;
  onStuck(): void;
}

/** A service worker does not control a sandboxed frame. So that it works offline, the frame fetches nothing. */
export function openSandbox(parent: Element, { onStatus, onStuck }: SandboxListeners): Sandbox {
  const { port1: port, port2: framePort } = new MessageChannel();
  const frame = Object.assign(document.createElement('iframe'), {
    title: 'The running game',
    allow: 'autoplay *; gamepad *',
    srcdoc: `<!doctype html><html lang="en"><title>Game</title><style>${PAGE_STYLE} .skitter-failure { display: none }</style><body><script>${BOOT_SCRIPT}</script>`,
  });
  frame.sandbox.add('allow-scripts');
  const boot = (): void => {
    frame.contentWindow?.postMessage(`${library}\n${frameScript}\nFrame.start`, '*', [framePort]);
    // A frame that was focused before it loaded does not get the keys.
    if (document.activeElement === frame) frame.blur();
    if (document.activeElement === document.body) frame.contentWindow?.focus();
  };
  frame.addEventListener('load', boot, { once: true });
  parent.append(frame);

  let unanswered = 0;
  let silentPolls = 0;
  const send = (command: Command): void => {
    unanswered++;
    port.postMessage(command);
  };
  port.onmessage = ({ data }) => {
    const { success, output } = v.safeParse(StatusMessage, data);
    unanswered = Math.max(0, unanswered - 1);
    silentPolls = 0;
    if (success && !unanswered) onStatus(output);
  };
  const timer = setInterval(() => {
    if (!unanswered) send({ type: 'poll' });
    else if (++silentPolls === MAX_SILENT_POLLS) onStuck();
  }, POLL_MS);

  return {
    frame,
    send,
    close() {
      clearInterval(timer);
      port.close();
      frame.remove();
    },
  };
}
