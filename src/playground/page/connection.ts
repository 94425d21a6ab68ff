import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Directory, Update, Outcome, Player } from '../protocol.ts';
import type { Message } from '../mock-discord/message.ts';
import type { Settings } from './settings.tsx';

const RETRY_MS = 500;
export const OFFLINE: Outcome = { error: 'The playground is not running.' };

interface View {
  status: 'opening' | 'online' | 'offline';
  players: Player[];
  today: string;
  directory: Directory;
  messages: Message[];
}

export interface Connection extends View {
  send: (playerId: string, action: Action, settings: Settings) => Promise<Outcome>;
}

/** Snowflakes sort by age. Messages that a restarted playground has forgotten stay on screen. */
const merged = (older: Message[], newer: Message[]): Message[] =>
  [...new Map([...older, ...newer].map((it) => [it.id, it])).values()].sort((a, b) =>
    a.id.localeCompare(b.id),
  );

function informed(view: View, update: Exclude<Update, { kind: 'outcome' }>): View {
  if (update.kind === 'channel') {
    return { ...update, status: 'online', messages: merged(view.messages, update.messages) };
  }
  const others = view.messages.filter(({ id }) => id !== update.id);
  return { ...view, messages: update.message ? merged(others, [update.message]) : others };
}

export function useConnection(): Connection {
  const [view, setView] = useState<View>({
    status: 'opening',
    players: [],
    today: '',
    directory: { user: [], role: [], channel: [] },
    messages: [],
  });
  const socket = useRef<WebSocket>();
  const tickets = useRef(0);
  const waiting = useRef(new Map<number, (outcome: Outcome) => void>()).current;

  function connect(): void {
    socket.current = new WebSocket(`ws://${location.host}`);
    socket.current.onmessage = ({ data }: MessageEvent<string>) => {
      const update = JSON.parse(data) as Update;
      if (update.kind === 'outcome') {
        waiting.get(update.ticket)?.(update);
        waiting.delete(update.ticket);
      } else setView((before) => informed(before, update));
    };
    socket.current.onclose = () => {
      for (const settle of waiting.values()) settle(OFFLINE);
      waiting.clear();
      setView((before) => ({ ...before, status: 'offline' }));
      setTimeout(connect, RETRY_MS);
    };
  }
  useEffect(connect, []);

  async function send(
    playerId: string,
    action: Action,
    { locale, delayMs }: Settings,
  ): Promise<Outcome> {
    // All on the way out, since the answer and the board's update arrive as one.
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (socket.current?.readyState !== WebSocket.OPEN) return OFFLINE;
    const ticket = ++tickets.current;
    socket.current.send(JSON.stringify({ ticket, playerId, locale, action }));
    return new Promise((resolve) => waiting.set(ticket, resolve));
  }

  return { ...view, send };
}
