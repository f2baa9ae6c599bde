import type { Playhead } from '@skitter/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../app/app.ts';

const ICONS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  back: 'M18 5v14l-9-7zM5 5v14',
  step: 'M6 5v14l9-7zM19 5v14',
  pick: 'M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 .01 0',
  more: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
};

interface IconButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly isOn?: boolean;
  readonly disabled?: boolean;
  onClick(event: MouseEvent): void;
}

export function IconButton({ icon, label, isOn, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={isOn} {...rest}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface ScrubBarProps {
  readonly app: App;
  /** Without one, the bar is disabled. */
  readonly playhead?: Playhead;
  /** The position in words. */
  readonly text: string;
  seek(tick: number): void;
}

/** A slider over a timeline. The game's clock, and so its music, waits while the thumb is held. */
export function ScrubBar({ app, playhead, text, seek }: ScrubBarProps): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  useLayoutEffect(() => {
    if (!isHeld) return;
    return app.wait();
  }, [isHeld]);
  const letGo = (): void => setHeld(false);
  return (
    <input
      type="range"
      aria-label="Position"
      aria-valuetext={text}
      disabled={!playhead}
      min={playhead?.startTick ?? 0}
      max={playhead?.endTick ?? 0}
      value={playhead?.tick ?? 0}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      onPointerDown={({ button }) => setHeld(button === 0)}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onChange={letGo}
      onBlur={letGo}
    />
  );
}
