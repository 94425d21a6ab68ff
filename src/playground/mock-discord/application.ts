import { APPLICATION_ID, BOT } from './ids.ts';

/** What the application's owner has set in the developer portal. */
export class Application {
  userInstall = true;
  /** With one, Discord sends interactions there and none over the gateway. */
  interactionsEndpointUrl: string | null = null;

  toJSON(): object {
    return {
      id: APPLICATION_ID,
      name: BOT.username,
      icon: null,
      description: '',
      bot: BOT,
      bot_public: true,
      bot_require_code_grant: false,
      flags: 0,
      integration_types_config: { 0: {}, ...(this.userInstall && { 1: {} }) },
      interactions_endpoint_url: this.interactionsEndpointUrl,
    };
  }
}
