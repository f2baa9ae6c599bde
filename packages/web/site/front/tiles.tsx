import type { ComponentChildren, JSX } from 'preact';
import { Crowd } from './flock.tsx';
import { games } from './games.ts';

interface TileProps {
  readonly folder: string;
  readonly title: string;
  readonly blurb: string;
  readonly note: ComponentChildren;
  /** The picture. */
  readonly children: ComponentChildren;
}

function Tile({ folder, title, blurb, note, children }: TileProps): JSX.Element {
  return (
    <li>
      <a class="tile" href={`${folder}/`}>
        <div class="picture">{children}</div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <p class="foot">
          <span class="note">{note}</span> <span class="button">Play</span>
        </p>
      </a>
    </li>
  );
}

export function Tiles(): JSX.Element {
  return (
    <>
      {games.map(({ folder, card }) => {
        const best = card.best();
        const note = best ? <b>Your best: {best}</b> : 'Not played yet';
        return (
          <Tile key={folder} folder={folder} title={card.title} blurb={card.blurb} note={note}>
            <img src={card.picture} alt="" />
          </Tile>
        );
      })}
      <Tile
        folder="swarm"
        title="Swarm"
        blurb="From one critter to a million. How many can your device keep in the air?"
        note="A test of speed"
      >
        <Crowd />
      </Tile>
    </>
  );
}
