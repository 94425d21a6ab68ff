import type { WebSocket } from 'ws';
import { DIRECTORY, GUILD_ID, populate, withChoices } from './guild.ts';
import { request, type Action, type Update, type Outcome } from './protocol.ts';
import type { Attachment } from './mock-discord/attachments.ts';
import { MockDiscord, NothingSent, type Message, type User } from './mock-discord/index.ts';
import { readFrame } from './mock-discord/loopback.ts';

const DAY_MS = 86_400_000;
const HISTORY = 100;
/** How long a pressed button goes on waiting for an edit, once the bot has acknowledged the press. */
const ACKNOWLEDGED_MS = 1500;

/** How far Next day has put the clock forward. */
export interface Calendar {
  daysAhead: number;
  /** Called with the new count. */
  save?: (daysAhead: number) => void;
}

export interface Channel {
  discord: MockDiscord;
  /** The playground's clock, which a page can put forward. */
  now: () => number;
  attachment: (id: string) => Attachment | undefined;
  /** Connects a page. */
  join: (socket: WebSocket) => void;
}

/** The one channel that every open page shows. */
export async function openChannel({ daysAhead, save }: Calendar): Promise<Channel> {
  const sockets = new Set<WebSocket>();
  const history = new Map<string, Message>();

  const now = (): number => Date.now() + daysAhead * DAY_MS;

  const tell = (update: Update, listeners: Iterable<WebSocket> = sockets): void => {
    for (const socket of listeners) socket.send(JSON.stringify(update));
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
    acknowledgedMs: ACKNOWLEDGED_MS,
    onMessage: show,
    onCommands: () => tell(snapshot()),
  });
  const users = populate(discord);

  const snapshot = (): Update => ({
    kind: 'channel',
    players: users.map((user) => ({
      id: user.id,
      name: user.name,
      roles: discord.server(GUILD_ID).members.get(user.id)?.roles ?? [],
      commands: user.commands().map(withChoices),
    })),
    directory: DIRECTORY,
    today: new Date(now()).toISOString().slice(0, 10),
    messages: [...history.values()],
  });

  async function perform(user: User, action: Action): Promise<Outcome> {
    switch (action.kind) {
      case 'command':
        return user.command(action.name, action.options);
      case 'autocomplete':
        return {
          choices: await user.autocomplete(
            action.name,
            action.option,
            action.typed,
            action.options,
          ),
        };
      case 'press':
        return action.values
          ? user.choose(action.message, action.customId, action.values)
          : user.pressId(action.message, action.customId);
      case 'submit':
        return user.submitEntries({ modal: action.modal, pressed: action.message }, action.entries);
      case 'next-day':
        daysAhead++;
        save?.(daysAhead);
        tell(snapshot());
        return {};
      case 'dismiss':
        show(action.messageId, null);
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
      perform(user, data.action).then(
        ({ modal, choices }) => tell({ kind: 'outcome', ticket, modal, choices }, [socket]),
        (failure: unknown) => {
          const error = failure instanceof NothingSent ? undefined : (failure as Error).message;
          tell({ kind: 'outcome', ticket, error }, [socket]);
        },
      );
    });
    tell(snapshot(), [socket]);
  }

  const attachment = (id: string): Attachment | undefined =>
    [...history.values()].flatMap((it) => it.attachments).find((file) => file.id === id);

  return { discord, now, attachment, join };
}
