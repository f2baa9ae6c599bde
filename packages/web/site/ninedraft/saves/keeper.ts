import { type Ninedraft, readSave, type Save, writeSave } from '@skitter/game/ninedraft';
import type { App } from '@skitter/web';
import { savedWorld } from './store.ts';

/** `apart` is a world that is not the saved one, such as a challenge. `failed` is one that storage would not take. */
export type Standing = 'kept' | 'apart' | 'failed';

/** Decides whether the run on screen may be written over the saved world, and writes it. */
export interface Keeper {
  standing(): Standing;
  /** Writes the run if it is the saved world and has changed. */
  save(): void;
  /** Makes the run the saved world, in place of whatever is stored. Ask first. */
  adopt(): void;
  /** Leaves the run for the saved world. */
  resume(): void;
}

export function storedSave(): Save | null {
  const stored = savedWorld.read();
  return stored && readSave(stored.text);
}

/** With a seed in the address, a reload would open the challenge again. */
function forgetSeed(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('seed')) return;
  url.searchParams.delete('seed');
  history.replaceState(null, '', url);
}

/** `onOvertaken` is called when another tab has saved since this one did. The run then stands apart. */
export function createKeeper(app: App<Ninedraft>, onOvertaken: () => void): Keeper {
  const { world } = app.simulation;
  /** A run is known by its recording, which a restart replaces and watching it does not. */
  let claim: { run: object; revision?: number; text?: string } | undefined;
  let hasFailed = false;

  const stake = (): void => {
    claim = { run: app.recording, revision: savedWorld.read()?.revision };
  };
  const hasClaim = (): boolean => app.live && claim?.run === app.recording;

  const write = (): void => {
    if (!claim || !hasClaim()) return;
    const next = { revision: Math.random(), text: writeSave(world) };
    if (next.text === claim.text) return;
    const { revision } = claim;
    // If the player has cleared their storage there is nothing to overwrite.
    const isOurs = (stored: { revision: number } | null): boolean => !stored || stored.revision === revision;
    // The store makes the change again if another tab wrote at the same moment, so it too must look first.
    if (isOurs(savedWorld.read())) hasFailed = !savedWorld.update((stored) => (isOurs(stored) ? next : stored));
    if (savedWorld.read() === next) {
      Object.assign(claim, next, { text: hasFailed ? undefined : next.text });
      if (!hasFailed) forgetSeed();
    } else {
      claim = undefined;
      onOvertaken();
    }
  };

  // The first run is the saved world if it was loaded from it, or if there is none.
  if (JSON.stringify(storedSave()) === JSON.stringify(world.options.save)) stake();
  return {
    standing: () => (hasClaim() ? (hasFailed ? 'failed' : 'kept') : 'apart'),
    save() {
      if (world.state.mode !== 'title') write();
    },
    adopt() {
      stake();
      write();
    },
    resume() {
      app.restart({ options: { ...world.options, save: storedSave() } });
      stake();
      forgetSeed();
    },
  };
}
