import { notify, type Store, type Volume } from '@skitter/web';
import type { JSX } from 'preact';
import { keepFocus } from './keep-focus.ts';

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  onClick(): void;
}

function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${icon}`}
      aria-label={label}
      title={label}
      onClick={onClick}
      onMouseDown={keepFocus}
    />
  );
}

async function toggleFullscreen(): Promise<void> {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    notify('This browser does not allow fullscreen here.');
  }
}

export function VolumeSliders({ volume }: { readonly volume: Store<Volume> }): JSX.Element {
  const slider = (name: 'music' | 'effects', label: string): JSX.Element => (
    <label class="slider">
      {label}
      <input
        type="range"
        max={1}
        step={0.05}
        defaultValue={`${volume.read()[name]}`}
        onInput={({ currentTarget: { valueAsNumber } }) => volume.update((old) => ({ ...old, [name]: valueAsNumber }))}
      />
    </label>
  );
  return (
    <>
      {slider('music', 'Music')}
      {slider('effects', 'Effects')}
    </>
  );
}

interface ToolbarProps {
  readonly volume: Store<Volume>;
  readonly isPaused: boolean;
  onPause(): void;
  onVolume(): void;
  onHelp(): void;
}

/** The buttons that every page has. */
export function Toolbar({ volume, isPaused, onPause, onVolume, onHelp }: ToolbarProps): JSX.Element {
  const { muted } = volume.read();
  const toggleMute = (): unknown => volume.update((old) => ({ ...old, muted: !muted }));
  return (
    <>
      <IconButton icon={isPaused ? 'play' : 'pause'} label={isPaused ? 'Resume' : 'Pause'} onClick={onPause} />
      <IconButton icon={muted ? 'muted' : 'sound'} label={muted ? 'Unmute' : 'Mute'} onClick={toggleMute} />
      <IconButton icon="volume" label="Volume" onClick={onVolume} />
      {/* An iPhone has no fullscreen for pages, and a page in a frame may be denied it. */}
      {document.fullscreenEnabled && <IconButton icon="fullscreen" label="Fullscreen" onClick={toggleFullscreen} />}
      <IconButton icon="help" label="Help" onClick={onHelp} />
    </>
  );
}
