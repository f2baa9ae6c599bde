import { encodeReplay, makeReplay } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import { download } from '../dom/download.ts';

/** Downloads the present run as a replay file. */
export async function saveReplay({ simulation, recording }: App): Promise<void> {
  const replay = makeReplay(simulation.game, recording).finish();
  download(`${replay.game}-${replay.seed}.replay`, encodeReplay(replay) as Uint8Array<ArrayBuffer>);
}
