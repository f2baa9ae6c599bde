// What the pages of online games share.
import { type App, notify, openLobby, roomOf } from '@skitter/web';
import type { ComponentChildren, JSX } from 'preact';
import { saveReplayOf } from './end-buttons.tsx';
import { Card } from './screens.tsx';

/** What a player is called. It may be a stranger's text, so show it only as text. */
export const playerName = (app: App, seat: number): string =>
  roomOf(app)?.members.find((member) => member.seat === seat)?.name || `Player ${seat + 1}`;

/** The world's mode, unless a rollback could still take it back. Show results by this. */
export function confirmedMode(app: App): string | undefined {
  const { mode } = app.simulation.world.state;
  return (roomOf(app)?.confirmedMode ?? mode) === mode ? mode : undefined;
}

export const showLobby = (app: App): unknown => openLobby(app).catch((error) => notify(error.message));

/** How a rematch stands. It is plain data, for `screens` to select. */
export interface Rematch {
  /** Whether this page has a seat to ask from. */
  readonly canAsk: boolean;
  readonly hasAsked: boolean;
  readonly note?: string;
}

export function rematchOf(app: App): Rematch {
  const room = roomOf(app);
  if (!room || room.ending || room.seat === null) return { canAsk: false, hasAsked: false };
  const present = room.members.filter(({ seat, isConnected }) => seat !== null && isConnected);
  const namesOf = (wants: boolean): string =>
    new Intl.ListFormat('en').format(
      present.filter(({ wantsRematch }) => wantsRematch === wants).map(({ seat }) => playerName(app, seat as number)),
    );
  const hasAsked = present.some(({ id, wantsRematch }) => id === room.id && wantsRematch);
  const isShort = present.length < (app.simulation.game.players?.min ?? 1);
  const waiting = hasAsked
    ? namesOf(false) && `Waiting for ${namesOf(false)}…`
    : namesOf(true) && `${namesOf(true)} asked for a rematch.`;
  return { canAsk: true, hasAsked, note: isShort ? 'A rematch needs another player. Invite one!' : waiting };
}

interface RoomEndCardProps {
  readonly app: App;
  readonly title: string;
  readonly rematch: Rematch;
  readonly children?: ComponentChildren;
}

/** The end screen of a match in a room. */
export function RoomEndCard({ app, title, rematch, children }: RoomEndCardProps): JSX.Element {
  const { canAsk, hasAsked, note } = rematch;
  const footer = (
    <>
      {note && <p class="hint result">{note}</p>}
      <div class="buttons minor">
        <button type="button" onClick={() => saveReplayOf(app)}>
          Save replay
        </button>
        <button type="button" onClick={() => showLobby(app)}>
          Invite or leave
        </button>
      </div>
    </>
  );
  const action = canAsk && !hasAsked ? 'Rematch' : undefined;
  return (
    <Card title={title} action={action} onAction={() => roomOf(app)?.rematch()} footer={footer}>
      {children}
    </Card>
  );
}
