import type { Replay } from '@skitter/engine/replay';
import type { JSX } from 'preact';
import logo from '../shell/art/logo.svg';
import { onChosenFile } from '../shell/chosen-file.ts';
import { Summary } from './summary.tsx';

interface LobbyProps {
  readonly problem?: string;
  /** A replay that opened, but cannot be run. */
  readonly replay?: Replay;
  onFile(file: File): void;
}

/** Where a file is dropped or chosen. */
export function Lobby({ problem, replay, onFile }: LobbyProps): JSX.Element {
  return (
    <>
      <a href="../">
        <img src={logo} alt="Skitter: all games" />
      </a>
      <section class="card">
        <h1>Watch a replay</h1>
        <div class="drop">
          <p>Drop a .replay file here</p>
          <label class="button primary">
            Choose a file
            <input type="file" class="unseen" onChange={onChosenFile(onFile)} />
          </label>
        </div>
        {problem && (
          <p role="alert" class="verdict different">
            {replay && <b>It cannot be run again here. </b>}
            {problem.slice(0, 600)}
          </p>
        )}
        {replay ? (
          <Summary replay={replay} />
        ) : (
          <p class="hint">Every game's end screen has “Save replay”. The file never leaves your device.</p>
        )}
      </section>
    </>
  );
}
