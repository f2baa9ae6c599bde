import { clockText } from '@skitter/web';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Preview } from './preview.ts';
import type { Status } from './protocol.ts';

const ICONS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  restart: 'M4.5 13a7.5 7.5 0 1 0 2-6L4 9.5M4 4v5.5h5.5',
  enlarge: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  code: 'm8 7-5 5 5 5M16 7l5 5-5 5',
};

function IconButton(props: { icon: keyof typeof ICONS; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="round" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}

interface ControlsProps {
  readonly status: Status;
  readonly preview: Preview;
  restart(): void;
  goToLine(line: number): void;
}

/** The game's clock waits while the thumb is held. */
function ScrubBar({ status, preview }: ControlsProps): JSX.Element {
  /** Where the author has put the thumb, until the game's status has caught up. */
  const [sought, setSought] = useState<{ tick: number; during: Status }>();
  const tick = sought?.during === status ? sought.tick : status.tick;
  const hold = (isHeld: boolean) => (): void => preview.send({ type: 'hold', isHeld });
  const time = clockText(tick / status.tickRate);
  return (
    <>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        disabled={!status.endTick}
        max={status.endTick}
        value={tick}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setSought({ tick: valueAsNumber, during: status });
          preview.send({ type: 'seek', tick: valueAsNumber });
        }}
        onPointerDown={({ button }) => hold(button === 0)()}
        onPointerUp={hold(false)}
        onPointerCancel={hold(false)}
        onChange={hold(false)}
        onBlur={hold(false)}
      />
      <time>{time}</time>
    </>
  );
}

/** One line on what the game is doing, and what can be done about it. */
function Advice({ status, preview, restart }: ControlsProps): JSX.Element {
  const takeOver = (): void => {
    preview.send({ type: 'takeOver' });
    preview.send({ type: 'pause', isPaused: false });
    preview.focus();
  };
  const [text, action, onClick] = status.isInPast
    ? ['Your recorded moves, under the rules as they are now.', 'Play from here', takeOver]
    : status.isSetupEdited
      ? ['Your edit to setup shows in the next run.', 'Start a new run', restart]
      : ['Edits apply as you type. Click the game to play it, and drag the bar to rewind.'];
  return (
    <p class="advice hint">
      {text}
      {action && (
        <button type="button" onClick={onClick}>
          {action}
        </button>
      )}
    </p>
  );
}

/** Everything under the game. */
export function Controls(props: ControlsProps): JSX.Element {
  const { status, preview, restart, goToLine } = props;
  const { isPaused, problem, log } = status;
  const [isLarge, setLarge] = useState(false);
  const line = problem?.line;
  return (
    <>
      <div class={isLarge && !problem ? 'transport large' : 'transport'}>
        <IconButton
          icon={isPaused ? 'play' : 'pause'}
          label={isPaused ? 'Play' : 'Pause'}
          onClick={() => {
            preview.send({ type: 'pause', isPaused: !isPaused });
            if (isPaused) preview.focus();
          }}
        />
        <IconButton icon="restart" label="Restart" onClick={restart} />
        <ScrubBar {...props} />
        <IconButton
          icon={isLarge ? 'code' : 'enlarge'}
          label={isLarge ? 'Show the code' : 'Enlarge the game'}
          onClick={() => {
            setLarge(!isLarge);
            preview.focus();
          }}
        />
      </div>
      <Advice {...props} />
      <div class="messages">
        {log.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys can do only if it takes the focus
          <pre class="log" role="log" aria-live="off" aria-label="Console" tabIndex={0}>
            <span>{log.join('\n')}</span>
          </pre>
        )}
        <p class="problem" role="status">
          {line && (
            <button type="button" onClick={() => goToLine(line)}>
              Line {line}
            </button>
          )}
          {problem?.message}
        </p>
      </div>
    </>
  );
}
