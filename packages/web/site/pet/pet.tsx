import { type Mood, type PetData, parsePetData } from '@skitter/game';
import type { App, View } from '@skitter/web';
import { render } from 'preact';
import { playIn } from '../shell/play.ts';
import { Card } from '../shell/screens.tsx';
import { createShell, type Shell } from '../shell/shell.tsx';
import { controls } from './controls.tsx';
import page, { petViews } from './page.tsx';
import type { PetTypes } from './panels.tsx';
import { createPuppet } from './puppet.ts';

async function fetchData(file: string): Promise<PetData> {
  // An owner's edit must show at once, however long the server lets files be cached.
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return parsePetData(await response.text());
}

/** The Digital Pet's page. It sends commands and shows their results; the rules are `pet` in `@skitter/game`. */
export class Pet {
  readonly #shell: Shell;
  readonly #dataFile: string;
  readonly #puppet = createPuppet();
  #app?: App<PetTypes>;
  /** Called once the data has loaded and the game is in the page. */
  onMounted?: (app: App<PetTypes>) => void;

  /** Builds the page in `place`, and loads what the pet says and eats from the URL `dataFile`. */
  constructor(place: HTMLElement, dataFile: string) {
    this.#shell = createShell(page.title, page.help, place);
    this.#dataFile = dataFile;
    this.#load().catch(this.#shell.refuse);
  }

  /** Begins a new life, with a seed and a replay of its own. */
  start(): void {
    this.#app?.input.press('start');
  }

  speedUp(): void {
    this.#app?.input.send({ type: 'speedUp' });
  }

  slowDown(): void {
    this.#app?.input.send({ type: 'slowDown' });
  }

  feed(): void {
    this.#app?.input.send({ type: 'feed' });
  }

  compliment(name: string): void {
    this.#app?.input.send({ type: 'compliment', name });
  }

  express(mood: Mood): void {
    this.#app?.input.send({ type: 'mood', mood });
  }

  // The mouth and the face stay as these methods leave them, until the rules next change them.

  startMouth(): void {
    this.#puppet.setTalking(true);
  }

  stopMouth(): void {
    this.#puppet.setTalking(false);
  }

  tweenToHappy(): void {
    this.#puppet.tweenTo('happy');
  }

  tweenToSad(): void {
    this.#puppet.tweenTo('sad');
  }

  tweenToAngry(): void {
    this.#puppet.tweenTo('angry');
  }

  tweenToNeutral(): void {
    this.#puppet.tweenTo('neutral');
  }

  async #load(): Promise<void> {
    const shell = this.#shell;
    render(<progress class="fetching" aria-label="Loading" />, shell.overlay);
    const data = await fetchData(this.#dataFile).catch((error) => this.#offerRetry(error));
    if (!data) return;
    render(null, shell.overlay);
    const views = (): View<PetTypes>[] => [controls(shell, this), ...petViews(shell, this.#puppet)];
    this.#app = playIn(shell, { ...page, views }, { options: { data } });
    this.onMounted?.(this.#app);
  }

  #offerRetry({ message }: Error): undefined {
    render(
      <Card title="Quince cannot go on" action="Retry" onAction={() => this.#load().catch(this.#shell.refuse)}>
        <p role="alert">
          Could not load {this.#dataFile}: {message}
        </p>
      </Card>,
      this.#shell.overlay,
    );
  }
}
