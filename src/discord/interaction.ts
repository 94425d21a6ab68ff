import {
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
} from 'discord.js';
import type { Options } from '../engine/options.ts';
import { parseCustomId, type CustomId } from './custom-id.ts';

// Interactions as Discord sends them.

export type Typed = APIChatInputApplicationCommandInteraction;
export type Typing = APIApplicationCommandAutocompleteInteraction;
export type Pressed = APIMessageComponentInteraction | APIModalSubmitInteraction;
export type Answerable = Typed | Pressed;

export const isTyped = (interaction: APIInteraction): interaction is Typed =>
  interaction.type === InteractionType.ApplicationCommand &&
  interaction.data.type === ApplicationCommandType.ChatInput;

export const isTyping = (interaction: APIInteraction): interaction is Typing =>
  interaction.type === InteractionType.ApplicationCommandAutocomplete;

export const isSubmitted = (
  interaction: APIInteraction,
): interaction is APIModalSubmitInteraction => interaction.type === InteractionType.ModalSubmit;

export const isPressed = (interaction: APIInteraction): interaction is Pressed =>
  interaction.type === InteractionType.MessageComponent ||
  (isSubmitted(interaction) && interaction.message !== undefined);

export function controlIn({ data }: Pressed): CustomId | undefined {
  const pressed = parseCustomId(data.custom_id);
  return pressed && 'component_type' in data && data.component_type === ComponentType.StringSelect
    ? parseCustomId(data.values[0] ?? '')
    : pressed;
}

export const optionsIn = ({ data }: Typed | Typing): Options =>
  Object.fromEntries(
    (data.options ?? []).map((option) => [
      option.name,
      'value' in option ? option.value : undefined,
    ]),
  );

/** The name of the option that is being typed. */
export const focusIn = ({ data }: Typing): string =>
  data.options.find((option) => 'focused' in option && option.focused)?.name ?? '';

/** What a modal's input was submitted with, or undefined if the modal has none with that id. */
export function inputIn({ data }: APIModalSubmitInteraction, id: string): string | undefined {
  const input = data.components
    .flatMap((part) => (part.type === ComponentType.Label ? part.component : []))
    .find(({ custom_id }) => custom_id === id);
  return input && ('value' in input && typeof input.value === 'string' ? input.value : '');
}
