// The Chat tab: messages between players, and private notes.
import { useEffect, useRef } from 'preact/hooks';
import { keyFor } from '../core/storage';
import { listText, timeText } from '../core/words';
import { Emblem, sideOf } from '../map/pieces';
import { ErrorMessage, Field } from '../ui/components';
import { useAsyncAction, useStored } from '../ui/hooks';
import type { TableProps } from './game';

function Composer({ table, scene: { standing } }: TableProps) {
  const { membership } = table;
  const [text, setText] = useStored(keyFor(membership, 'saying'), '');
  // The recipient is stored with the unsent text, or a private message could go to everyone.
  const [choice, setChoice] = useStored(keyFor(membership, 'saying-to'), 'Everyone');
  const action = useAsyncAction();
  const allies = standing.seats.find(({ name }) => name === membership.seat)?.allies ?? [];
  const audiences = [
    { label: 'Everyone', to: [] },
    ...(allies.length > 0 ? [{ label: 'My team', to: allies }] : []),
    ...standing.seats
      .filter(({ name, player }) => name !== membership.seat && player !== 'bot')
      .map(({ name }) => ({ label: name, to: [name] })),
  ];
  const say = async () => {
    const audience = audiences.find(({ label }) => label === choice);
    if (!audience) throw new Error('choose whom this is for');
    await table.say(text.trim(), audience.to);
    setText('');
  };
  return (
    <form onSubmit={action.submit(say)}>
      <div class="inline">
        <input
          aria-label="Message"
          placeholder="Say something"
          maxlength={1000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="primary" disabled={action.isBusy || !text.trim()}>
          Send
        </button>
      </div>
      <label class="row">
        <span class="faint">To</span>
        <select value={choice} onChange={(event) => setChoice(event.currentTarget.value)}>
          {audiences.map(({ label }) => (
            <option value={label}>{label}</option>
          ))}
        </select>
      </label>
      <ErrorMessage text={action.fault} />
    </form>
  );
}

export function Chat({ table, scene }: TableProps) {
  const { membership, messages } = table;
  const [notes, setNotes] = useStored(keyFor(membership, 'notes'), '');
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => end.current?.scrollIntoView({ block: 'nearest' }), [messages.length]);
  return (
    <>
      {messages.length === 0 && <p class="faint">Nothing has been said.</p>}
      <ol class="messages" aria-live="polite">
        {messages.map(({ time, from, to, text }) => (
          <li class={from === membership.seat ? 'own' : ''}>
            <p class="faint">
              <Emblem side={sideOf(scene.standing.seats, from)} /> {from}
              {to.length > 0 && ` to ${listText(to)}`} · {timeText(time)}
            </p>
            <p dir="auto">{text}</p>
          </li>
        ))}
      </ol>
      <div ref={end}>{membership.seat && <Composer table={table} scene={scene} />}</div>
      <Field label="Private notes, which stay on this device">
        <textarea rows={4} value={notes} onInput={(event) => setNotes(event.currentTarget.value)} />
      </Field>
    </>
  );
}
