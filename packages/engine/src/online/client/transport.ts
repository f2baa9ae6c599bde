/** What a transport tells the client. After `close`, it tells nothing more. */
export interface LinkEvents {
  open(): void;
  message(data: string | Uint8Array): void;
  close(): void;
}

/** One connection to a relay. */
export interface Link {
  send(data: string | Uint8Array): void;
  close(): void;
}

/**
 * Opens a connection to a relay, which must deliver messages in order. `code` is the room, if it is known yet, so that a
 * proxy can choose between relays. It must not call any of `events` before it has returned.
 */
export type Transport = (code: string | undefined, events: LinkEvents) => Link;

/** The part of a browser's `WebSocket`, or of the one from `ws`, that is needed. */
type WebSocketClass = new (
  url: string,
) => {
  binaryType: string;
  addEventListener(type: never, listener: (event: { data?: unknown }) => void): void;
  send(data: never): void;
  close(): void;
};

/**
 * Connects over WebSockets.
 *
 * @example
 * import { WebSocket } from 'ws'; // a browser has its own
 * const transport = webSocketTransport('ws://127.0.0.1:4180/relay', WebSocket);
 */
export function webSocketTransport(url: string, Socket: WebSocketClass): Transport {
  return (code, events) => {
    const socket = new Socket(code ? `${url}${url.includes('?') ? '&' : '?'}room=${encodeURIComponent(code)}` : url);
    socket.binaryType = 'arraybuffer';
    const listen = (type: string, listener: (event: { data?: unknown }) => void): void =>
      socket.addEventListener(type as never, listener);
    listen('open', events.open);
    listen('message', ({ data }) =>
      events.message(typeof data === 'string' ? data : new Uint8Array(data as ArrayBuffer)),
    );
    listen('close', events.close);
    // A close follows every error, but `ws` throws an error that has no listener.
    listen('error', () => {});
    return { send: (data) => socket.send(data as never), close: () => socket.close() };
  };
}
