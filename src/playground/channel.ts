import type { WebSocket } from 'ws';
import { at } from '../engine/lists.ts';
import { request, type Deed, type News, type Outcome, type Player } from './protocol.ts';
import type { Command } from './mock-discord/commands.ts';
import { BOT, MockDiscord, type Message, type User } from './mock-discord/index.ts';
import { readFrame } from './mock-discord/loopback.ts';

// Fixed, so that the players still own their stored games after a restart.
export const GUILD_ID = '800000000000000001';
export const PLAYERS: Player[] = [
  { id: '700000000000000001', name: 'Alice' },
  { id: '700000000000000002', name: 'Bob' },
  { id: '700000000000000003', name: 'Carol' },
];
const DAY_MS = 86_400_000;
const [USER_OPTION, CHANNEL_OPTION] = [6, 7];
const HISTORY = 100;

export interface Channel {
  discord: MockDiscord;
  /** The playground's clock, which a page can put forward. */
  now: () => number;
  /** Connects a page. */
  join: (socket: WebSocket) => void;
}

/** The page has no pickers, so people and the channel are offered as choices. */
const withPicks = (command: Command): Command => ({
  ...command,
  options: command.options?.map((option) => {
    if (option.type === CHANNEL_OPTION)
      return { ...option, choices: [{ name: 'playground', value: GUILD_ID }] };
    if (option.type !== USER_OPTION) return option;
    return {
      ...option,
      choices: [...PLAYERS, { id: BOT.id, name: BOT.username }].map(({ id, name }) => ({
        name,
        value: id,
      })),
    };
  }),
});

/** The one channel that every open page shows. */
export async function openChannel(): Promise<Channel> {
  const sockets = new Set<WebSocket>();
  const history = new Map<string, Message>();

  let daysAhead = 0;
  const now = (): number => Date.now() + daysAhead * DAY_MS;

  const tell = (news: News, listeners: Iterable<WebSocket> = sockets): void => {
    for (const socket of listeners) socket.send(JSON.stringify(news));
  };

  function show(id: string, message: Message | null): void {
    history.delete(id);
    if (message) history.set(id, message);
    for (const old of [...history.keys()].slice(0, -HISTORY)) history.delete(old);
    tell({ kind: 'message', id, message });
  }

  const discord = await MockDiscord.start({
    guilds: [GUILD_ID],
    now,
    onMessage: show,
    onCommands: () => tell(snapshot()),
  });
  // Alice manages the server.
  const users = PLAYERS.map((player) =>
    discord.user(
      { ...player, permissions: player === PLAYERS[0] ? ['ManageGuild', 'ManageMessages'] : [] },
      { guildId: GUILD_ID },
    ),
  );

  const snapshot = (): News => ({
    kind: 'channel',
    players: PLAYERS,
    today: new Date(now()).toISOString().slice(0, 10),
    commands: at(users, 0).commands().map(withPicks),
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
      case 'next-day':
        daysAhead++;
        tell(snapshot());
        return {};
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
      user.locale = discord.server(GUILD_ID).locale = data.locale ?? user.locale;
      perform(user, data.deed).then(
        ({ modal }) => tell({ kind: 'outcome', ticket, modal }, [socket]),
        (error: unknown) =>
          tell({ kind: 'outcome', ticket, error: (error as Error).message }, [socket]),
      );
    });
    tell(snapshot(), [socket]);
  }

  return { discord, now, join };
}
