import { DUEL } from '@skitter/game';
import type { App } from '@skitter/web';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pairings } from '../critters/panels.tsx';
import { showLobby } from '../shell/room.tsx';
import { Card } from '../shell/screens.tsx';
import type { Duel, Duellist } from './duellists.ts';
import { NameTag } from './scoreboard.tsx';

export const rules = (
  <>
    {pairings}
    <p>
      Two to four players, one field. A right hit scores and swaps your tool; a wrong one stuns you for{' '}
      {DUEL.stunSeconds} seconds. Most points win the round. Best of {DUEL.rounds}!
    </p>
  </>
);

/** Whether this site has a relay. A file server may answer any address with a page, so the answer must be JSON. */
async function hasRelay(): Promise<boolean> {
  try {
    const response = await fetch('relay/health', { cache: 'no-store' });
    await response.json();
    return response.ok;
  } catch {
    return false;
  }
}

/** The title outside a room. */
export function Welcome({ app }: { readonly app: App<Duel> }): JSX.Element {
  const [isRelayMissing, setRelayMissing] = useState(false);
  useEffect(() => void hasRelay().then((isThere) => setRelayMissing(!isThere)), []);
  if (!isRelayMissing) {
    const footer = (
      <div class="buttons minor">
        <a class="button" href="../critters/">
          Play Critters alone
        </a>
      </div>
    );
    return (
      <Card title="Critters duel" action="Play online" onAction={() => showLobby(app)} footer={footer}>
        {rules}
      </Card>
    );
  }
  const footer = (
    <div class="buttons minor">
      <button type="button" onClick={() => showLobby(app)}>
        Try online anyway
      </button>
    </div>
  );
  return (
    <Card title="Critters duel" action="Play Critters" onAction={() => location.assign('../critters/')} footer={footer}>
      <p>Two to four players race for the same critters, each on their own device.</p>
      <p class="result">
        Online play needs a network and a <a href="../docs/relay.html">relay</a>: a small server that passes the
        players' moves on. None answered here. You can still play Critters by yourself.
      </p>
    </Card>
  );
}

/** The title in a room, where players gather until one of them starts. `duellists` is empty before the first match. */
export function Gathering({
  app,
  duellists,
}: {
  readonly app: App<Duel>;
  readonly duellists: readonly Duellist[];
}): JSX.Element {
  const hasRival = duellists.length > 1;
  const canStart = hasRival && duellists.some(({ isMe }) => isMe);
  const footer = (
    <div class="buttons minor">
      <button type="button" onClick={() => showLobby(app)}>
        Invite, rename or leave
      </button>
    </div>
  );
  return (
    <Card
      title={hasRival ? 'Ready to duel?' : 'Waiting for a rival'}
      action={canStart ? 'Start' : undefined}
      onAction={() => app.input.press('start')}
      footer={footer}
      class="gathering"
    >
      <p class="roster result">
        {duellists.map((each) => (
          <NameTag key={each.player} {...each} name={each.isMe ? `You: ${each.name}` : each.name} />
        ))}
      </p>
      {rules}
    </Card>
  );
}
