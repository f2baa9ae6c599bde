import type { View } from '@skitter/web';
import type { JSX } from 'preact';
import { cast } from '../critters/art.ts';
import { InHand } from '../critters/panels.tsx';
import star from '../shell/art/star.svg';
import { counted } from '../shell/count-text.ts';
import { panel } from '../shell/panel.ts';
import type { Shell } from '../shell/shell.tsx';
import { type Duel, type Duellist, duellistsOf } from './duellists.ts';

function Rounds({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="rounds" role="img" aria-label={`${counted(count, 'round')} won`}>
      {Array.from({ length: count }, (_, round) => (
        <img key={round} src={star} alt="" />
      ))}
    </span>
  );
}

function Chip({ player, name, isMe, isAway, isStunned, tool, points, roundsWon }: Duellist): JSX.Element {
  return (
    <span class={`chip seat-${player} ${isMe ? 'me' : ''} ${isStunned ? 'stunned' : ''} ${isAway ? 'away' : ''}`}>
      <bdi>{isMe ? 'You' : `${isAway ? 'Away: ' : ''}${name}`}</bdi>
      <img src={cast[tool].toolArt} alt={isStunned ? 'Stunned' : cast[tool].tool} />
      <b key={points}>{points}</b>
      <Rounds count={roundsWon} />
    </span>
  );
}

/** The top bar: the tool in hand, and everybody's points and rounds. */
export const scoreboard = ({ hud }: Shell): View<Duel> =>
  panel<Duel, Duellist[]>(
    hud,
    ({ state }, app) => (state.mode === 'title' ? [] : duellistsOf(app)),
    (duellists) => {
      const me = duellists.find(({ isMe }) => isMe);
      return [
        me && <InHand key="tool" tool={me.tool} />,
        duellists.map((each) => <Chip key={each.player} {...each} />),
      ];
    },
  );

/** A name on its seat's colour. */
export function NameTag({ player, name }: Duellist): JSX.Element {
  return (
    <span class={`tag seat-${player}`}>
      <bdi>{name}</bdi>
    </span>
  );
}

/** The table on a result's card, leader first. */
export function Standings({ duellists }: { readonly duellists: readonly Duellist[] }): JSX.Element {
  const ranked = [...duellists].sort((a, b) => b.roundsWon - a.roundsWon || b.points - a.points);
  return (
    <table class="standings">
      <tr>
        <th>Player</th>
        <th>Rounds</th>
        <th>Last round</th>
      </tr>
      {ranked.map((each) => (
        <tr key={each.player}>
          <td>
            <NameTag {...each} name={each.isMe ? 'You' : each.name} />
          </td>
          <td>
            <Rounds count={each.roundsWon} />
          </td>
          <td>{counted(each.points, 'point')}</td>
        </tr>
      ))}
    </table>
  );
}
