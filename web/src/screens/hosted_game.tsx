// One game on the host's page: its invitations and the rulings that can be made.
import { useEffect, useRef, useState } from 'preact/hooks';
import { reachable } from '../core/joining';
import { momentText, standingText } from '../core/standing';
import { timeText } from '../core/words';
import type { Schemas } from '../schema';
import { ConfirmButton, ErrorMessage, Field, ShareLink } from '../ui/components';
import { fieldOf, useAsyncAction } from '../ui/hooks';
import type { Ask, Links } from './host';

type Status = Schemas['Status'];

interface Props {
  ask: Ask;
  status: Status;
  links?: Links;
  correspondents: Schemas['Correspondent'][];
  isNew: boolean;
  onChange: (invites?: Record<string, string>) => void;
}

function Invitations({ status, links }: { status: Status; links: Links }) {
  const unspent = Object.entries(links.invites).filter(([seat]) =>
    status.seats.some(({ name, player }) => name === seat && player === 'none'),
  );
  return (
    <>
      {unspent.map(([seat, link]) =>
        seat === links.hostSeat ? (
          <p>
            <a class="button primary" href={link.slice(link.indexOf('/join/'))}>
              Take my seat, as {seat}
            </a>
          </p>
        ) : (
          <>
            <h3>For {seat} alone; it works once</h3>
            <ShareLink link={reachable(link)} />
          </>
        ),
      )}
      {links.watch && (
        <details>
          <summary>For spectators</summary>
          <ShareLink link={reachable(links.watch)} />
        </details>
      )}
    </>
  );
}

function Rulings({ ask, status, onChange }: Props) {
  const action = useAsyncAction();
  const form = useRef<HTMLFormElement>(null);
  const [to, setTo] = useState('');
  const field = (name: string) => fieldOf(new FormData(form.current ?? undefined), name);
  const rule
    = (ruling: string, fields: () => object = () => ({})) =>
      () =>
        action.run(async () => {
          const body = { ruling, reason: field('reason'), ...fields() };
          onChange(
            (await ask<Schemas['Ruled']>(`/games/${status.game}/rulings`, body)).invites,
          );
        });
  const seats = status.seats.map(({ name }) => <option value={name}>{name}</option>);
  const setWebhook = () =>
    action.run(async () => {
      await ask(`/games/${status.game}/webhook`, field('url') ? { url: field('url') } : {});
      onChange();
    });
  return (
    <details>
      <summary>Rulings</summary>
      <form ref={form} onSubmit={(event) => event.preventDefault()}>
        <Field label="Reason, for every player to read">
          <input name="reason" maxlength={200} />
        </Field>
        <button type="button" onClick={rule(status.paused ? 'resume' : 'pause')}>
          {status.paused ? 'Resume' : 'Pause'}
        </button>
        <div class="inline">
          <Field label="Put the deadline later by">
            <input name="by" defaultValue="1 day" />
          </Field>
          <button type="button" onClick={rule('extend', () => ({ by: field('by') }))}>
            Extend
          </button>
        </div>
        <div class="inline">
          <Field label="Seat">
            <select name="seat">{seats}</select>
          </Field>
          <Field label="Goes to">
            <select name="to" onChange={(event) => setTo(event.currentTarget.value)}>
              <option value="">A newcomer</option>
              <option value="mail">A newcomer, by mail</option>
              <option value="bot">A bot</option>{' '}
            </select>{' '}
          </Field>
          {to === 'mail' && (
            <Field label="Address">
              <input name="address" type="email" />
            </Field>
          )}
          <ConfirmButton
            label="Replace"
            question=""
            onConfirm={rule('replace', () => ({
              seat: field('seat'),
              bot: to === 'bot',
              mail: to === 'mail' ? field('address') : undefined,
            }))}
          />
        </div>
        <div class="inline">
          <Field label={`Play again from ${status.when.split(' ')[0]}`}>
            <input
              name="turn"
              type="number"
              min={0}
              max={status.turn}
              defaultValue={String(status.turn)}
            />
          </Field>
          <ConfirmButton
            label="Roll back"
            question=""
            onConfirm={rule('rollback', () => ({ turn: Number(field('turn')) }))}
          />
        </div>
        <div class="inline">
          <Field label="Winner">
            <select name="winner">
              <option value="">Nobody</option>
              {seats}
            </select>
          </Field>
          <ConfirmButton
            label="End the game"
            question=""
            onConfirm={rule('end', () => (field('winner') ? { seat: field('winner') } : {}))}
          />
        </div>
        <div class="inline">
          <Field label="The game's own webhook; empty for none">
            <input name="url" type="url" />
          </Field>
          <button type="button" onClick={setWebhook}>
            Set
          </button>
        </div>
      </form>
      <ErrorMessage text={action.fault} />
    </details>
  );
}

export function HostedGame(props: Props) {
  const { status, links, correspondents, isNew } = props;
  const card = useRef<HTMLDetailsElement>(null);
  useEffect(() => (isNew ? card.current?.scrollIntoView() : undefined), [isNew]);
  return (
    <details ref={card} class="card hosted" open={isNew || undefined}>
      <summary>
        <b>{status.title}</b> <code>{status.game.slice(0, 8)}</code>
        <span class="faint">
          {!status.result && `${momentText(status)} · `}
          {standingText(status)}
          {status.paused && ' · paused'}
          {correspondents.some(({ trouble }) => trouble) && ' · trouble with mail'}
          {status.deadline && ` · until ${timeText(status.deadline)}`}
        </span>
      </summary>
      {correspondents.map(({ seat, address, confirmed, trouble }) => (
        <p class={trouble ? 'fault' : ''}>
          {seat}, at {address}: {trouble ?? (confirmed ? 'gets mail' : 'invited')}.
        </p>
      ))}
      {links && <Invitations status={status} links={links} />}
      {!status.result && <Rulings {...props} />}
    </details>
  );
}
