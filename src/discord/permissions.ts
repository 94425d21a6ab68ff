import { PermissionsBitField, type PermissionsString } from 'discord.js';
import type { Translator } from '../i18n/translator.ts';

/** What the bot needs to post on its own. Answering an interaction needs nothing. */
export const INVITE_PERMISSIONS = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
]);

/** In bold, as Discord's settings call it. */
export const permissionName = (t: Translator, permission: PermissionsString): string =>
  `**${t(`permission-${permission.toLowerCase()}`)}**`;

const AUTHORIZE = 'https://discord.com/oauth2/authorize';

export const inviteLink = (application: string): string =>
  `${AUTHORIZE}?client_id=${application}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;

/** Puts the commands on one person's account, for their DMs and any server that allows it. */
export const userInstallLink = (application: string): string =>
  `${AUTHORIZE}?client_id=${application}&integration_type=1&scope=applications.commands`;
