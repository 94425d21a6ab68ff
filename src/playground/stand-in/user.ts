import { invocation, type Command, type Commands, type OptionValues } from './commands.ts';
import { Kind, type Answer } from './exchange.ts';
import { account, APPLICATION_ID } from './ids.ts';
import type { Input } from './limits.ts';
import { controlsOf, type Account, type Control, type Message } from './message.ts';

export interface Place {
  /** Without one, the place is a DM. */
  guildId?: string;
  channelId?: string;
  thread?: boolean;
  /** The app is on the user's account: the bot is not in this server, or not this DM's other end. */
  userInstall?: boolean;
}

/** The part of INTERACTION_CREATE that says who is acting and where. */
export interface Whereabouts {
  channel_id: string;
  guild_id?: string;
  context: 0 | 1 | 2;
  authorizing_integration_owners: object;
}

export interface Act {
  deed: string;
  type: number;
  user: Account;
  where: Whereabouts;
  data: object;
  name?: string;
  pressed?: Message | undefined;
}

type Label = string | RegExp;

/** By the input's custom_id: the text typed, the values chosen, or anything for a ticked box. */
export type Entries = Readonly<Record<string, readonly string[]>>;

// View Channel, Send Messages, Embed Links, Attach Files, Use Application Commands.
const PERMISSIONS = '2147535872';

function whereabouts(user: Account, place: Place): Whereabouts {
  const { guildId, channelId = guildId ?? user.id, thread, userInstall } = place;
  const everywhere = {
    application_id: APPLICATION_ID,
    version: 1,
    locale: 'en-GB',
    entitlements: [],
    app_permissions: PERMISSIONS,
    attachment_size_limit: 10 * 1024 * 1024,
    authorizing_integration_owners: userInstall ? { 1: user.id } : { 0: guildId ?? '0' },
    channel_id: channelId,
  };
  const here =
    guildId === undefined
      ? {
          context: userInstall ? (2 as const) : (1 as const),
          channel: { id: channelId, type: 1 },
          user,
        }
      : {
          context: 0 as const,
          guild_id: guildId,
          guild_locale: 'en-GB',
          channel: { id: channelId, type: thread ? 11 : 0, guild_id: guildId, name: 'games' },
          member: {
            user,
            nick: null,
            roles: [],
            flags: 0,
            permissions: PERMISSIONS,
            joined_at: '2024-01-01T00:00:00.000Z',
          },
        };
  return { ...everywhere, ...here };
}

function find<T extends Partial<Control>>(controls: readonly T[], wanted: Label): T {
  const matches = (text: string | undefined): boolean =>
    text !== undefined && (typeof wanted === 'string' ? text === wanted : wanted.test(text));
  const found = controls.find((it) => !it.disabled && (matches(it.label) || matches(it.emoji)));
  if (found) return found;
  const labels = controls.map(({ emoji, label, disabled }) =>
    [emoji, label, disabled && '(disabled)'].filter(Boolean).join(' '),
  );
  throw new Error(`Cannot choose ${String(wanted)} among: ${labels.join(' | ')}`);
}

function entered(
  { type, required = type !== 23 }: Input,
  label: string,
  values: readonly string[],
): object {
  if (required && !values.some(Boolean)) throw new Error(`“${label}” needs an answer.`);
  if (type === 23) return { value: values.length > 0 };
  if (type === 4) return { value: values[0] ?? '' };
  return type === 21 ? { value: values[0] ?? null } : { values };
}

/** Somebody at Discord's client, in one channel. */
export class User {
  readonly id: string;
  readonly name: string;
  readonly #user: Account;
  readonly #where: Whereabouts;

  constructor(
    { id, name }: { id: string; name: string },
    private readonly place: Place,
    private readonly registered: Commands,
    private readonly send: (act: Act) => Promise<Answer>,
  ) {
    this.id = id;
    this.name = name;
    this.#user = account(id, name);
    this.#where = whereabouts(this.#user, place);
  }

  commands(): Command[] {
    const { guildId, userInstall } = this.place;
    return this.registered.offered(guildId, userInstall ? 1 : 0, this.#where.context);
  }

  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    const command = this.commands().find((it) => it.name === name);
    if (!command) throw new Error(`There is no /${name} command here.`);
    const data = invocation(command, options);
    return this.#act(`used /${name}`, { type: Kind.command, data, name });
  }

  async press(message: Message, label: Label): Promise<Answer> {
    const buttons = controlsOf(message).filter(({ value }) => value === undefined);
    return this.pressId(message, find(buttons, label).customId);
  }

  async pick(message: Message, label: Label): Promise<Answer> {
    const items = controlsOf(message).filter(({ value }) => value !== undefined);
    const { customId, value = '' } = find(items, label);
    return this.pressId(message, customId, [value]);
  }

  async pressId(pressed: Message, customId: string, values?: readonly string[]): Promise<Answer> {
    const data = { custom_id: customId, component_type: values ? 3 : 2, values };
    return this.#act(`pressed ${customId}`, { type: Kind.component, data, pressed });
  }

  async submit(opened: Answer, choice?: Label): Promise<Answer> {
    if (choice === undefined) return this.submitEntries(opened, {});
    const choices = (opened.modal?.components ?? []).flatMap((part) =>
      part.type === 18 && 'options' in part.component
        ? part.component.options.map(({ label, value }) => ({
            label,
            value,
            customId: part.component.custom_id,
          }))
        : [],
    );
    const { customId, value } = find(choices, choice);
    return this.submitEntries(opened, { [customId]: [value] });
  }

  async submitEntries(
    { modal, pressed }: Pick<Answer, 'modal' | 'pressed'>,
    entries: Entries,
  ): Promise<Answer> {
    if (!modal) throw new Error('That answer opened no modal.');
    let id = 0;
    const components = modal.components.map((part) => {
      if (part.type === 10) return { type: part.type, id: ++id };
      const input = part.component;
      const { type, custom_id } = input;
      const preset = 'options' in input ? input.options.filter((it) => it.default) : [];
      const values = entries[custom_id] ?? preset.map(({ value }) => value);
      const answer = entered(input, part.label, values);
      return { type: part.type, id: ++id, component: { type, id: ++id, custom_id, ...answer } };
    });
    const data = { custom_id: modal.custom_id, components };
    return this.#act(`submitted ${modal.custom_id}`, { type: Kind.submit, data, pressed });
  }

  #act(deed: string, act: Omit<Act, 'deed' | 'user' | 'where'>): Promise<Answer> {
    return this.send({
      ...act,
      deed: `${this.name} ${deed}`,
      user: this.#user,
      where: this.#where,
    });
  }
}
