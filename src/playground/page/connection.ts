import { useEffect, useRef, useState } from 'preact/hooks';
import type { Deed, Directory, News, Outcome, Player } from '../protocol.ts';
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
  send: (playerId: string, deed: Deed, settings: Settings) => Promise<Outcome>;
}

/** Snowflakes sort by age. Messages that a restarted playground has forgotten stay on screen. */
const merged = (older: Message[], newer: Message[]): Message[] =>
  [...new Map([...older, ...newer].map((it) => [it.id, it])).values()].sort((a, b) =>
    a.id.localeCompare(b.id),
  );

function informed(view: View, news: Exclude<News, { kind: 'outcome' }>): View {
  if (news.kind === 'channel') {
    return { ...news, status: 'online', messages: merged(view.messages, news.messages) };
  }
  const others = view.messages.filter(({ id }) => id !== news.id);
  return { ...view, messages: news.message ? merged(others, [news.message]) : others };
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
      const news = JSON.parse(data) as News;
      if (news.kind === 'outcome') {
        waiting.get(news.ticket)?.(news);
        waiting.delete(news.ticket);
      } else setView((before) => informed(before, news));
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
    deed: Deed,
    { locale, delayMs }: Settings,
  ): Promise<Outcome> {
    // All on the way out, since the answer and the board's update arrive as one.
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (socket.current?.readyState !== WebSocket.OPEN) return OFFLINE;
    const ticket = ++tickets.current;
    socket.current.send(JSON.stringify({ ticket, playerId, locale, deed }));
    return new Promise((resolve) => waiting.set(ticket, resolve));
  }

  return { ...view, send };
}
