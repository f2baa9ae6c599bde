import './page.css';
import './shell.css';
import { type App, createVolume, type Store, type View, type Volume } from '@skitter/web';
import { type ComponentChildren, render } from 'preact';
import { ask } from './dialog.tsx';
import { onPlainKey } from './keys.ts';
import { Card } from './screens.tsx';
import { Toolbar, VolumeSliders } from './toolbar.tsx';

/** The frame around a game: its places in the page, and the controls that every game shares. */
export interface Shell {
  /** The middle of the top bar. */
  readonly hud: HTMLElement;
  /** Where the game is mounted. */
  readonly main: HTMLElement;
  /** Above the game, for title and end screens. */
  readonly overlay: HTMLElement;
  /** Below the game. */
  readonly footer: HTMLElement;
  readonly volume: Store<Volume>;
  /** The view that connects pause and help to a game. */
  readonly controls: View;
  togglePause(): void;
  /** Says something to screen readers. */
  announce(text: string): void;
  /** Shows why the page cannot start. */
  refuse(error: unknown): void;
}

export function createShell(title: string, help: ComponentChildren, place = document.body): Shell {
  // After a hot reload, an earlier try may still be showing why it could not start.
  place.querySelector('.shell.refused')?.remove();
  const root = place.appendChild(Object.assign(document.createElement('div'), { className: 'shell' }));
  render(
    <>
      <header class="bar">
        <a class="icon home" href="../" title="Home">
          <span class="unseen">Home</span>
        </a>
        <h1>{title}</h1>
        <div class="hud" />
        <div class="tools" />
      </header>
      <main>
        <div class="game" />
        <div class="overlay" />
        <div class="pause-overlay" />
        <p class="unseen" role="status" />
      </main>
      <footer />
    </>,
    root,
  );
  const part = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const overlay = part('.overlay');
  const volume = createVolume();
  let app: App | undefined;
  /** The inspector and the replay player pause too, and need the picture left clear. */
  let isCovered = false;
  let shownPaused = false;

  const togglePause = (): void => {
    if (!app) return;
    app.paused = !app.paused;
    isCovered = app.paused && app.status !== 'replaying';
    show();
  };
  const show = (): void => {
    shownPaused = !!app?.paused;
    isCovered &&= shownPaused;
    overlay.hidden = isCovered;
    const onVolume = (): unknown => ask(app, 'Volume', <VolumeSliders volume={volume} />);
    const onHelp = (): unknown => ask(app, `How to play ${title}`, help);
    render(
      <Toolbar volume={volume} isPaused={shownPaused} onPause={togglePause} onVolume={onVolume} onHelp={onHelp} />,
      part('.tools'),
    );
    const pauseCard = (
      <Card title="Paused" action="Resume" onAction={togglePause}>
        {app?.status === 'online' && <p>The match goes on without you.</p>}
      </Card>
    );
    render(isCovered && pauseCard, part('.pause-overlay'));
  };
  const lifetime = new AbortController();
  volume.watch(show, lifetime.signal);
  show();

  return {
    hud: part('.hud'),
    main: part('.game'),
    overlay,
    footer: part('footer'),
    volume,
    togglePause,
    controls(mounted) {
      app = mounted;
      onPlainKey(app, ({ code }) => code === 'KeyP' && togglePause());
      app.signal.addEventListener('abort', () => {
        lifetime.abort();
        root.remove();
      });
      app.field.addEventListener('skitterfailure', () => root.classList.add('failed'));
      return {
        name: 'shell',
        draw() {
          root.classList.toggle('replaying', mounted.status === 'replaying');
          if (shownPaused !== mounted.paused) show();
        },
      };
    },
    announce(text) {
      part('main > [role=status]').textContent = text;
    },
    refuse(error) {
      root.classList.add('refused');
      place.prepend(root);
      render(
        <Card title="That did not work" action="Start afresh" onAction={() => location.assign(location.pathname)}>
          <p role="alert">{(error as Error).message}</p>
        </Card>,
        overlay,
      );
    },
  };
}
