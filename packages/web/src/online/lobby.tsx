import { RELAY_LIMITS, type RoomClient } from '@skitter/engine/online';
import type { JSX } from 'preact';
import { saveReplay } from '../history/save-replay.ts';
import { IconButton } from '../history/widgets.tsx';
import { Invitation } from './invitation.tsx';
import { Members } from './members.tsx';
import type { Session } from './session.ts';

interface Props {
  readonly session: Session;
}

function NameField({ session }: Props): JSX.Element {
  return (
    <label class="field">
      Your name
      <input
        type="text"
        name="nickname"
        maxLength={RELAY_LIMITS.nameCharacters}
        defaultValue={session.name}
        onChange={({ currentTarget }) => session.rename(currentTarget.value.trim())}
      />
    </label>
  );
}

function SaveButton({ session: { app, client } }: Props): JSX.Element | null {
  if (!client?.recording.frames.length) return null;
  return (
    <button type="button" onClick={() => saveReplay(app)}>
      Save replay
    </button>
  );
}

/** Outside a room: before the first, and after one has ended. */
function Doorway({ session }: Props): JSX.Element {
  const { client, problem = client?.ending?.message } = session;
  // This is no form, as a sandboxed frame may not submit one.
  const join = (isSpectator: boolean): void => {
    const typed = session.typedCode;
    // People paste the whole link too.
    const code = typed.match(/[?&]room=([^&#]*)/)?.[1] ?? typed;
    if (code.trim()) session.join({ code, isSpectator });
  };
  return (
    <>
      {problem && <p role="alert">{problem}</p>}
      <NameField session={session} />
      <div class="actions joining">
        <label class="field">
          Room code
          <input
            type="text"
            name="code"
            class="code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={session.typedCode}
            onInput={({ currentTarget }) => Object.assign(session, { typedCode: currentTarget.value })}
            onKeyDown={({ key }) => key === 'Enter' && join(false)}
          />
        </label>
        <button type="button" onClick={() => join(false)}>
          Join
        </button>
        <button type="button" onClick={() => join(true)}>
          Watch
        </button>
      </div>
      <div class="actions">
        <button type="button" class="primary" onClick={() => session.join({})}>
          Open a room
        </button>
        <SaveButton session={session} />
      </div>
    </>
  );
}

function noteOn({ phase, members, seat, desyncTick }: RoomClient, minPlayers: number): string | undefined {
  if (desyncTick !== undefined) {
    return `The players' games have differed since tick ${desyncTick}. Save the replay for the game's author, then start a rematch.`;
  }
  if (phase === 'reconnecting') return 'The connection is lost. Your seat is kept for a minute.';
  const missing = Math.max(1, minPlayers - members.filter((member) => member.seat !== null).length);
  if (phase === 'waiting') return `Waiting for ${missing} more ${missing === 1 ? 'player' : 'players'}.`;
  if (seat === null) return 'You are watching.';
}

function Room({ session, client }: Props & { readonly client: RoomClient }): JSX.Element {
  const { min = 1, max = 1 } = session.app.simulation.game.players ?? {};
  const note = noteOn(client, min);
  const hasAsked = client.members.some(({ id, wantsRematch }) => id === client.id && wantsRematch);
  return (
    <>
      <div class="room">
        <Invitation code={`${client.code}`} />
        <div class="people">
          <Members client={client} seats={max} />
          <NameField session={session} />
        </div>
      </div>
      {note && <p role={client.desyncTick === undefined ? 'status' : 'alert'}>{note}</p>}
      <div class="actions">
        {client.match > 0 && (
          <button type="button" class="primary" onClick={() => session.setOpen(false)}>
            To the game
          </button>
        )}
        {client.match > 0 && client.seat !== null && (
          <button type="button" aria-pressed={hasAsked} onClick={client.rematch}>
            Rematch
          </button>
        )}
        <SaveButton session={session} />
        <button type="button" onClick={session.playHere}>
          Leave
        </button>
      </div>
    </>
  );
}

export function Lobby({ session }: Props): JSX.Element {
  const { client } = session;
  const isConnecting = client?.phase === 'connecting';
  const isInRoom = client && !isConnecting && !client.ending;
  return (
    <section aria-label="Play online" class={isInRoom ? 'wide' : ''}>
      <header>
        <h2>
          {isInRoom ? (
            <>
              Room <span class="code">{client.code}</span>
            </>
          ) : (
            'Play online'
          )}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => session.setOpen(false)} />
      </header>
      {isConnecting && <p role="status">Connecting…</p>}
      {isInRoom && <Room session={session} client={client} />}
      {!isInRoom && !isConnecting && <Doorway session={session} />}
    </section>
  );
}
