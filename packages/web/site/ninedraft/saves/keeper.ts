import { type Ninedraft, readSave, type Save, writeSave } from '@skitter/game/ninedraft';
import type { App } from '@skitter/web';
import { keepCopy, savedWorld } from './store.ts';

/** `apart` is a world that is not the saved one, such as a challenge. `failed` is one that storage would not take. */
export type Standing = 'kept' | 'apart' | 'failed';

/** Decides whether the run on screen may be written over the saved world, and writes it. */
export interface Keeper {
  standing(): Standing;
  /** Writes the run if it is the saved world and has changed. */
  save(): void;
  /** Copies a run that is not being saved to the earlier worlds. Says whether it is safe to leave. */
  backUp(): boolean;
  /** Makes the run the saved world, in place of whatever is stored. Keep a copy of that first. */
  adopt(): void;
  /** Leaves the run for the saved world. */
  resume(): void;
}

export function storedSave(): Save | null {
  const stored = savedWorld.read();
  return stored && readSave(stored.text);
}

const isChallenge = (): boolean => new URL(location.href).searchParams.has('seed');

/** With a seed in the address, a reload would open the challenge again. */
function forgetSeed(): void {
  if (!isChallenge()) return;
  const url = new URL(location.href);
  url.searchParams.delete('seed');
  history.replaceState(null, '', url);
}

/** `onOvertaken` is called as soon as another tab saves over the world that this one is playing. */
export function createKeeper(app: App<Ninedraft>, onOvertaken: () => void): Keeper {
  const { world } = app.simulation;
  /** A run is known by its recording, which a restart replaces and watching it does not. */
  let claim: { run: object; revision?: number } | undefined;
  /** A run has one place among the earlier worlds, however often it is copied there. */
  const copyIds = new WeakMap<object, number>();
  let hasFailed = false;

  const stake = (): void => {
    claim = { run: app.recording, revision: savedWorld.read()?.revision };
    hasFailed = false;
  };
  const hasClaim = (): boolean => app.live && claim?.run === app.recording;
  const standing = (): Standing => (hasClaim() ? (hasFailed ? 'failed' : 'kept') : 'apart');
  const isAtTitle = (): boolean => world.state.mode === 'title';

  const resume = (): void => {
    app.restart({ options: { ...world.options, save: storedSave() } });
    stake();
    forgetSeed();
  };

  const backUp = (): boolean => {
    if (isAtTitle() || standing() === 'kept') return true;
    if (!copyIds.has(app.recording)) copyIds.set(app.recording, Math.random());
    return keepCopy(writeSave(world), copyIds.get(app.recording));
  };

  const noticeOtherTabs = (): void => {
    const stored = savedWorld.read();
    // If the player has cleared their storage there is nothing to overwrite.
    if (!hasClaim() || !stored || stored.revision === claim?.revision) return;
    claim = undefined;
    if (!isAtTitle()) {
      backUp();
      onOvertaken();
    } else if (!isChallenge()) resume();
  };

  const write = (): void => {
    noticeOtherTabs();
    if (!claim || !hasClaim()) return;
    const next = { revision: Math.random(), text: writeSave(world) };
    if (!hasFailed && next.text === savedWorld.read()?.text) return;
    const { revision } = claim;
    claim.revision = next.revision;
    // The store makes the change again if another tab wrote at the same moment, so it too must look first.
    hasFailed = !savedWorld.update((stored) => (!stored || stored.revision === revision ? next : stored));
    if (!hasFailed) forgetSeed();
  };

  // The first run is the saved world if there is none, if it was loaded from it, or if a hot reload has just saved it.
  const isLoaded = JSON.stringify(storedSave()) === JSON.stringify(world.options.save);
  if (isLoaded || savedWorld.read()?.text === writeSave(world)) stake();
  savedWorld.watch(noticeOtherTabs, app.signal);
  return {
    standing,
    backUp,
    resume,
    save: () => (isAtTitle() ? noticeOtherTabs() : write()),
    adopt() {
      stake();
      write();
    },
  };
}
