// Where a seat's notices go: to this device, to a webhook, or by mail.
import { PushSwitch } from '../../installed/push_controls';
import type { Schemas } from '../../schema';
import { ownZone } from '../../ui/browser';
import { ErrorMessage, Field } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { fieldOf, useAsyncAction, useAsyncValue } from '../../ui/hooks';
import { toggled } from '../../ui/lists';
import type { TableProps } from '../game';

type MailKind = Schemas['Muted'][number];

const KINDS: MailKind[] = ['reports', 'reminders', 'chat', 'rulings'];

function ByMail({ mail, set }: {
  mail?: Schemas['Correspondent'] | null;
  set: (settings: Schemas['MailSettings']) => void;
}) {
  if (!mail) return null;
  const { address, confirmed, muted } = mail;
  const toggle = (kind: MailKind) => set({ address, muted: toggled(muted, kind) });
  return (
    <>
      <div class="row">
        <span>
          {confirmed
            ? `Mail goes to ${address}.`
            : `Reply to the mail sent to ${address}, and notices will follow.`}
        </span>
        <button type="button" onClick={() => set({})}>
          Stop mail
        </button>
      </div>
      <div class="chips">
        {KINDS.map((kind) => (
          <Chip pressed={!muted.includes(kind)} onClick={() => toggle(kind)}>
            {kind}
          </Chip>
        ))}
      </div>
    </>
  );
}

export function Notifications({ table }: TableProps) {
  const action = useAsyncAction();
  const webhook = useAsyncValue(
    () => table.session.json<Schemas['OneWebhook']>('/notify'),
    [action.isBusy],
  ).value?.webhook;
  const mail = useAsyncValue(
    () => table.session.json<Schemas['OneCorrespondent']>('/mail'),
    [action.isBusy],
  ).value?.mail;
  const setAddress = (form: FormData) =>
    table.session.json('/mail', { address: fieldOf(form, 'address'), zone: ownZone() });
  const mailTrouble = mail?.trouble && `There is trouble with ${mail.address}: ${mail.trouble}.`;
  const set = (form: FormData) =>
    table.session.json('/notify', { url: fieldOf(form, 'url'), zone: ownZone() });
  const trouble
    = webhook
      && (webhook.approved
        ? webhook.trouble && `The last notice did not arrive: ${webhook.trouble}.`
        : `The host has yet to approve ${webhook.destination}.`);
  return (
    <details open={Boolean(trouble ?? mailTrouble) || undefined}>
      <summary>Tell me when it is my move</summary>
      <PushSwitch session={table.session} />
      <ByMail
        mail={mail}
        set={(settings) => action.run(() => table.session.json('/mail', settings))}
      />
      <form class="inline" onSubmit={action.submit(setAddress)}>
        <Field label="Your mail address">
          <input name="address" type="email" required autocomplete="email" />
        </Field>
        <button>Mail me</button>
      </form>
      {webhook && (
        <div class="row">
          <span>Notices go to {webhook.destination}.</span>
          <button
            type="button"
            onClick={() => action.run(() => table.session.json('/notify', {}))}
          >
            Stop
          </button>
        </div>
      )}
      <form class="inline" onSubmit={action.submit(set)}>
        <Field label="A Discord, Slack or ntfy webhook">
          <input name="url" type="url" required placeholder="https://ntfy.sh/my-topic" />
        </Field>
        <button>Use it</button>
      </form>
      <ErrorMessage text={action.fault ?? trouble ?? mailTrouble ?? undefined} />
    </details>
  );
}
