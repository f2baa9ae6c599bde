import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { isOnlyThisComputer, linkTo } from './address.ts';

/** Scanners need four modules of white around a code. */
const QUIET_ZONE = 4;

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

/** The ways to bring others in: a link and its QR code. */
export function Invitation({ code }: { readonly code: string }): JSX.Element {
  const link = linkTo(code);
  const [isCopied, setCopied] = useState(false);
  // A page that is not on HTTPS has no clipboard, and there the selected link is the way.
  const copy = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    currentTarget.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  return (
    <div class="invitation">
      <QrCode text={link} />
      <div class="link">
        <label class="field">
          {isCopied ? 'Link copied' : 'Link: click to copy'}
          <input type="text" readOnly value={link} onClick={copy} />
        </label>
        {isOnlyThisComputer() && <small>For other tabs here. For phones, serve the game with --host.</small>}
      </div>
    </div>
  );
}
