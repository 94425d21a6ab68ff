import type { WebSocket } from 'ws';
import { at } from '../core/lists.ts';
import { request, type Deed, type News, type Outcome, type Player } from './protocol.ts';
import { StandIn, type Message, type User } from './stand-in/index.ts';
import { readFrame } from './stand-in/loopback.ts';

// Fixed, so that the players still own their stored games after a restart.
const GUILD_ID = '800000000000000001';
const PLAYERS: Player[] = [
  { id: '700000000000000001', name: 'Alice' },
  { id: '700000000000000002', name: 'Bob' },
];
const HISTORY = 100;

export interface Channel {
  discord: StandIn;
  /** Connects a page. */
  join: (socket: WebSocket) => void;
}

/** The one channel that every open page shows. */
export async function openChannel(): Promise<Channel> {
  const sockets = new Set<WebSocket>();
  const history = new Map<string, Message>();

  const tell = (news: News, listeners: Iterable<WebSocket> = sockets): void => {
    for (const socket of listeners) socket.send(JSON.stringify(news));
  };

  function show(id: string, message: Message | null): void {
    history.delete(id);
    if (message) history.set(id, message);
    for (const old of [...history.keys()].slice(0, -HISTORY)) history.delete(old);
    tell({ kind: 'message', id, message });
  }

  const discord = await StandIn.start({
    guilds: [GUILD_ID],
    onMessage: show,
    onCommands: () => tell(snapshot()),
  });
  const users = PLAYERS.map((player) => discord.user(player, { guildId: GUILD_ID }));

  const snapshot = (): News => ({
    kind: 'channel',
    players: PLAYERS,
    commands: at(users, 0).commands(),
    messages: [...history.values()],
  });

  async function perform(user: User, deed: Deed): Promise<Outcome> {
    switch (deed.kind) {
      case 'command':
        return user.command(deed.name, deed.options);
      case 'press':
        return user.pressId(deed.message, deed.customId, deed.values);
      case 'submit':
        return user.submitEntries({ modal: deed.modal, pressed: deed.message }, deed.entries);
      case 'dismiss':
        show(deed.messageId, null);
        return {};
    }
  }

  function join(socket: WebSocket): void {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('message', (frame) => {
      const { data } = request.safeParse(readFrame(frame));
      const user = users.find(({ id }) => id === data?.playerId);
      if (!data || !user) {
        socket.close(1008, 'Not a playground request');
        return;
      }
      const { ticket } = data;
      perform(user, data.deed).then(
        ({ modal }) => tell({ kind: 'outcome', ticket, modal }, [socket]),
        (error: unknown) =>
          tell({ kind: 'outcome', ticket, error: (error as Error).message }, [socket]),
      );
    });
    tell(snapshot(), [socket]);
  }

  return { discord, join };
}
