import {
  ComponentType,
  MessageFlags,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type Message,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Options } from '../engine/options.ts';
import { parseCustomId, type CustomId } from './custom-id.ts';
import { FORM_CHOICE, FORM_TEXT } from './modals.ts';

// Reads the bot's own values out of discord.js's interactions.

export const pressedMessage = (interaction: Interaction): Message | null =>
  'message' in interaction ? interaction.message : null;

/** False for a command, and for a press on a message that only its player sees. */
export const pressedInPublic = (interaction: Interaction): boolean =>
  pressedMessage(interaction)?.flags.has(MessageFlags.Ephemeral) === false;

/** Those of a message's buttons and menu items. */
export const customIdsOn = (message: Message | null): CustomId[] =>
  (message?.components ?? [])
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((part) =>
      part.type === ComponentType.StringSelect
        ? part.options.map(({ value }) => value)
        : (part.customId ?? []),
    )
    .flatMap((id) => parseCustomId(id) ?? []);

/** A menu item carries its custom id as its value. */
export const customIdOf = (
  interaction: MessageComponentInteraction | ModalSubmitInteraction,
): CustomId | undefined =>
  parseCustomId(
    interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : interaction.customId,
  );

/** A user, a channel or a role is given as its id. */
export const optionsOfCommand = ({
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): Options =>
  Object.fromEntries(options.data.map(({ name, value }) => [name, value]));

/** What a modal from `renderModal` was submitted with. Undefined for any other interaction. */
export function enteredIn(
  interaction: Interaction,
): { choice?: string; text?: string } | undefined {
  if (!interaction.isModalSubmit()) return undefined;
  const { fields } = interaction;
  return {
    choice: fields.fields.has(FORM_CHOICE) ? (fields.getRadioGroup(FORM_CHOICE) ?? '') : undefined,
    text: fields.fields.has(FORM_TEXT) ? fields.getTextInputValue(FORM_TEXT) : undefined,
  };
}
