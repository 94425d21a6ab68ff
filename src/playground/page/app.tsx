import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action, Outcome } from '../protocol.ts';
import type { Command } from '../mock-discord/commands.ts';
import type { Modal } from '../mock-discord/modal-limits.ts';
import { isPrivate, type Message } from '../mock-discord/message.ts';
import { opening, read } from './command-line.ts';
import { Composer } from './composer.tsx';
import { OFFLINE, useConnection } from './connection.ts';
import { Reader } from './markdown.tsx';
import { ModalForm } from './modal.tsx';
import { Post } from './post.tsx';
import { SettingsBar, useSettings } from './settings.tsx';
import { TopBar } from './top-bar.tsx';
import { Welcome } from './welcome.tsx';

export function App(): JSX.Element {
  const { status, players, today, directory, messages, send } = useConnection();
  const [settings, changeSettings] = useSettings();
  // Kept by tab, so that two tabs can be two players.
  const [playerId, setPlayerId] = useState(sessionStorage.getItem('player'));
  const [draft, setDraft] = useState({ line: '', error: '' });
  const [pending, setPending] = useState<{ on: string | undefined; control: string }[]>([]);
  const [failure, setFailure] = useState<{ on: string; reason: string }>();
  const [opened, setOpened] = useState<{ modal: Modal; message: Message | undefined }>();
  const input = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLElement>(null);

  const player = players.find(({ id }) => id === playerId) ?? players[0];
  const commands = player?.commands ?? [];
  const visible = messages.filter(
    (it) => !isPrivate(it) || it.interaction_metadata?.user.id === player?.id,
  );
  // Only one's own doing brings the view to the end, and not another player's post.
  const newest = visible.findLast((it) => it.interaction_metadata?.user.id === player?.id)?.id;
  useLayoutEffect(() => {
    // The list is laid out from the bottom up, where 0 is its end.
    scroller.current?.scrollTo({ top: visible.length > 0 ? 0 : -scroller.current.scrollHeight });
  }, [newest, commands.length]);

  useLayoutEffect(() => {
    if (status !== 'online') return;
    setFailure((it) => (it?.reason === OFFLINE.error ? undefined : it));
    setDraft((it) => (it.error === OFFLINE.error ? { ...it, error: '' } : it));
  }, [status]);

  async function act(action: Action, message?: Message): Promise<Outcome> {
    const wait = { on: message?.id, control: action.kind === 'press' ? action.customId : '' };
    setFailure(undefined);
    setPending((others) => [...others, wait]);
    const { modal, error } = await send(player?.id ?? '', action, settings);
    if (modal) setOpened({ modal, message });
    if (error && message) setFailure({ on: message.id, reason: error });
    else if (error && action.kind === 'submit') setDraft((it) => ({ ...it, error }));
    setPending((all) => all.filter((it) => it !== wait));
    return { error };
  }

  function edit(line: string): void {
    setDraft({ line, error: '' });
    input.current?.focus();
  }

  async function run(line: string): Promise<void> {
    const reading = read(line, commands);
    setDraft({ line: '', error: '' });
    const { error } = 'error' in reading ? reading : await act({ kind: 'command', ...reading });
    if (error) setDraft((since) => ({ line: since.line || line, error }));
  }

  function start(command: Command): void {
    const line = opening(command);
    if (line.endsWith(':')) edit(line);
    else void run(line);
  }

  return (
    <Reader.Provider value={{ directory, locale: settings.locale, today }}>
      <TopBar
        players={players}
        player={player}
        onSwitch={(id) => {
          sessionStorage.setItem('player', id);
          setPlayerId(id);
          setFailure(undefined);
        }}
      />
      <SettingsBar
        settings={settings}
        today={today}
        onChange={changeSettings}
        onNextDay={() => void act({ kind: 'next-day' })}
      />
      {status === 'offline' && (
        <p class="offline" role="status">
          The playground has stopped. This page will reconnect when you start it again.
        </p>
      )}
      <main ref={scroller} lang={settings.locale} aria-busy={pending.length > 0}>
        <div role="log" aria-label="Messages">
          <Welcome commands={commands} onStart={start} />
          {visible.map((message) => (
            <Post
              key={message.id}
              message={message}
              pinged={
                message.mentions.some(({ id }) => id === player?.id) ||
                message.mention_roles.some((id) => player?.roles.includes(id))
              }
              waiting={pending.filter(({ on }) => on === message.id).map(({ control }) => control)}
              failure={failure?.on === message.id ? failure.reason : undefined}
              onPress={(customId, values) =>
                void act({ kind: 'press', message, customId, values }, message)
              }
              onDismiss={() => void act({ kind: 'dismiss', messageId: message.id }, message)}
            />
          ))}
        </div>
      </main>
      <Composer
        {...draft}
        commands={commands}
        playerName={player?.name ?? 'a guest'}
        input={input}
        onLine={edit}
        onAsk={(asking) => send(player?.id ?? '', { kind: 'autocomplete', ...asking }, settings)}
        onSend={() => void run(draft.line)}
      />
      {opened && (
        <ModalForm
          modal={opened.modal}
          onClose={() => setOpened(undefined)}
          onSubmit={(entries) => {
            setOpened(undefined);
            void act({ kind: 'submit', ...opened, entries }, opened.message);
          }}
        />
      )}
    </Reader.Provider>
  );
}
