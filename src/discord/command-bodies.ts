import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as OptionType,
  PermissionsBitField,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandBody,
  type LocalizationMap,
} from 'discord.js';
import type { CommandOption } from '../engine/options.ts';
import { languageOf, translate, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { ENGLISH } from '../i18n/translator.ts';
import type { Command } from './feature.ts';
import { POST_CHANNEL_TYPES } from './render.ts';

/** A text in English, and under each of Discord's locales in which it reads differently. */
function localized(message: CatalogueMessage): [string, LocalizationMap | undefined] {
  const english = translate(ENGLISH, message);
  const others = Object.values(Locale)
    .map((locale) => [locale, translate(languageOf(locale), message)] as const)
    // Discord drops one that equals the default, so the commands would seem changed at every start.
    .filter(([, text]) => text !== english);
  return [english, others.length > 0 ? Object.fromEntries(others) : undefined];
}

function described(message: CatalogueMessage): {
  description: string;
  description_localizations?: LocalizationMap;
} {
  const [description, description_localizations] = localized(message);
  return { description, description_localizations };
}

function optionBody(option: CommandOption): APIApplicationCommandBasicOption {
  const common = { name: option.name, required: option.required, ...described(option.description) };
  switch (option.kind) {
    case 'boolean':
      return { ...common, type: OptionType.Boolean };
    case 'user':
      return { ...common, type: OptionType.User };
    case 'role':
      return { ...common, type: OptionType.Role };
    case 'channel':
      return {
        ...common,
        type: OptionType.Channel,
        channel_types: [...POST_CHANNEL_TYPES],
      };
    case 'text':
      return {
        ...common,
        type: OptionType.String,
        max_length: option.maxLength,
        ...(option.autocomplete && { autocomplete: true }),
      };
    case 'integer':
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case 'choice': {
      const choices = option.choices.map(({ label, value }) => {
        const [name, name_localizations] = localized(label);
        return { name, name_localizations, value };
      });
      return { ...common, type: OptionType.String, choices };
    }
  }
}

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** Where a global command is offered. A server's own commands have no such fields. */
export function availability(
  { permissions }: Command,
  userInstall: boolean,
): Pick<CommandBody, 'integration_types' | 'contexts'> {
  if (permissions) return { integration_types: [GuildInstall], contexts: [Guild] };
  return userInstall
    ? { integration_types: [GuildInstall, UserInstall], contexts: [Guild, BotDM, PrivateChannel] }
    : { integration_types: [GuildInstall], contexts: [Guild, BotDM] };
}

export const commandBody = ({ name, description, options, permissions }: Command): CommandBody => ({
  type: ApplicationCommandType.ChatInput,
  name,
  ...described(description),
  // Discord can only ask for all of several, so a command for any of several is shown to everyone.
  default_member_permissions:
    permissions?.length === 1 ? String(PermissionsBitField.resolve(permissions)) : undefined,
  options: options.map(optionBody),
});
