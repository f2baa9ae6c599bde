import { Kind, type World } from '@skitter/engine';
import { DUEL } from '@skitter/game';
import { type App, label, roomOf, type View } from '@skitter/web';
import type { JSX } from 'preact';
import { counted } from '../shell/count-text.ts';
import { confirmedMode, RoomEndCard, rematchOf } from '../shell/room.tsx';
import { Banner, Card, screens } from '../shell/screens.tsx';
import type { Shell } from '../shell/shell.tsx';
import { type Duel, type Duellist, duellistsOf, meIn } from './duellists.ts';
import { Standings } from './scoreboard.tsx';
import { Gathering, Welcome } from './title.tsx';
import './duel.css';

export function outcome({ state: { mode, round, winners, isWalkover } }: World<Duel>): string {
  if (mode === 'title') return 'Stopped before the first round.';
  if (mode !== 'over') return `Stopped in round ${round}.`;
  if (winners.length === 0) return 'The winner left.';
  return `Player ${winners[0] + 1} won ${isWalkover ? 'when the others left' : `after ${counted(round, 'round')}`}.`;
}

/** "You win", "Ann wins" or "You and Ann win". */
function whoWins(winners: readonly Duellist[]): string {
  const names = winners.map(({ name, isMe }) => (isMe ? 'You' : name));
  return `${new Intl.ListFormat('en').format(names)} ${winners.length > 1 || winners[0].isMe ? 'win' : 'wins'}`;
}

/** All that the present screen shows, as plain data. A result waits until no rollback can take it back. */
function screenOf(app: App<Duel>) {
  const { state, secondsInMode } = app.simulation.world;
  const { mode, round, isWalkover } = state;
  const room = roomOf(app);
  if (mode === 'title') {
    if (!room?.code || room.ending) return { name: 'welcome' } as const;
    return { name: 'gathering', duellists: room.match > 0 ? duellistsOf(app) : [] } as const;
  }
  if (mode === 'scatter') {
    const roundName = round > DUEL.rounds ? 'Decider' : `Round ${round}`;
    return { name: 'countdown', text: `${roundName} in ${Math.ceil(DUEL.scatterSeconds - secondsInMode)}…` } as const;
  }
  if (mode === 'playing' || !confirmedMode(app)) return { name: 'none' } as const;
  const duellists = duellistsOf(app);
  const winners = duellists.filter(({ player }) => state.winners.includes(player));
  const prize = mode === 'over' ? 'the duel' : `round ${round}`;
  const title = winners.length > 0 ? `${whoWins(winners)} ${prize}!` : 'The winner has left';
  return { name: mode, title, duellists, isWalkover, rematch: rematchOf(app) } as const;
}

function show(screen: ReturnType<typeof screenOf>, app: App<Duel>): JSX.Element | null {
  switch (screen.name) {
    case 'welcome':
      return <Welcome app={app} />;
    case 'gathering':
      return <Gathering app={app} duellists={screen.duellists} />;
    case 'countdown':
      return <Banner text={screen.text} />;
    case 'break':
      return (
        <Card title={screen.title}>
          <Standings duellists={screen.duellists} />
          <p class="hint">The next round begins in a moment.</p>
        </Card>
      );
    case 'over':
      return (
        <RoomEndCard app={app} title={screen.title} rematch={screen.rematch}>
          {screen.isWalkover && <p class="result">Too few players were left to go on.</p>}
          <Standings duellists={screen.duellists} />
        </RoomEndCard>
      );
    default:
      return null;
  }
}

export const duelScreens =
  (shell: Shell): View<Duel> =>
  (app) =>
    screens(shell, () => screenOf(app), show)(app);

/** The view that counts down the end of a round in which somebody has no target left. */
export const lastCall: View<Duel> = (app) => {
  const text = (world: World<Duel>): string => {
    const { state, tick, tickSeconds } = world;
    if (!state.lastCallTick) return '';
    const me = meIn(app);
    const isIdle = me && !world.query(Kind).some((critter) => world.get(critter, Kind).value === me.tool);
    return `${isIdle ? 'Nothing left for your tool' : 'Last call'}: ${Math.ceil((state.lastCallTick - tick) * tickSeconds)}`;
  };
  return label<Duel>(text, { at: 'bottom', className: 'streak last-call' })(app);
};

/** The view that begins a rematch at once, as every player has just asked for it. */
export const startRematches: View<Duel> = (app) => {
  let lastMatch = 0;
  return {
    name: 'startRematches',
    draw() {
      const match = roomOf(app)?.match ?? 0;
      if (lastMatch > 0 && match > lastMatch) app.input.press('start');
      lastMatch = match;
    },
  };
};
