// Every game that this browser has a place in. Those that wait for their player come first.
import { useMemo, useState } from 'preact/hooks';
import { Session, UNREACHABLE, unreachableText } from '../core/api';
import { isRefusal } from '../core/engine';
import { reachable, readLink, routeTo } from '../core/joining';
import { forgetMembership, keyFor, lastSeen, type Membership, memberships } from '../core/storage';
import { momentText, standingText } from '../core/standing';
import { visit } from '../core/visit';
import { timeText } from '../core/words';
import { HOME_SCREEN_ROUTE } from '../installed/carried_seats';
import { isInstalled } from '../installed/device';
import { Emblem, sideOf } from '../map/pieces';
import type { Schemas } from '../schema';
import { ConfirmButton, ErrorMessage, Field, Notice } from '../ui/components';
import { messageOf } from '../ui/controls';
import { fieldOf, useAsyncAction, useAsyncValue, useTicker, useTitle } from '../ui/hooks';
import { Page } from './page';

type Status = Schemas['Status'];

interface Line {
  membership: Membership;
  status?: Status;
  fault?: string;
  /** True if the server answers, but does not know this player. */
  isGone?: boolean;
  /** True if the server cannot be reached, so that any status is from the last look. */
  isOld?: boolean;
}

/** A sort key: games that wait for this player, then other running ones, each by deadline. */
function urgency({ status }: Line): string {
  if (!status) return '2';
  if (status.result) return '3';
  return `${status.waits_for_you ? 0 : 1}${status.deadline ?? 'never'}`;
}

function GameLine({
  line: { membership, status, fault, isGone },
  onForget,
}: {
  line: Line;
  onForget: () => void;
}) {
  const { seat, title } = membership;
  const text = status && standingText(status);
  const isMine = status?.waits_for_you;
  return (
    <li class={`card ${isMine ? 'notice' : ''}`}>
      <a href={routeTo(membership)}>
        <h2>
          {status && seat && <Emblem side={sideOf(status.seats, seat)} />} {title}
        </h2>
        <p class="faint">
          {seat ? `As ${seat}` : 'Watching'}
          {status && !status.result && ` · ${momentText(status)}`}
          {status?.deadline && ` · until ${timeText(status.deadline)}`}
        </p>
        <p class={fault ? 'fault' : ''}>{fault ?? (isMine ? <strong>{text}</strong> : text)}</p>
      </a>
      {(isGone || status?.result) && (
        <ConfirmButton label="Forget" question="Drop it from this device?" onConfirm={onForget} />
      )}
    </li>
  );
}

export function MyGames() {
  const sessions = useMemo(() => new Map<string, Session>(), []);
  const [changes, setChanges] = useState(0);
  const action = useAsyncAction();
  const ask = async (membership: Membership): Promise<Line> => {
    const key = keyFor(membership, '');
    const session = sessions.get(key) ?? new Session(membership);
    sessions.set(key, session);
    return visit(session).then(
      (status) => ({ membership, status }),
      async (fault: unknown) =>
        isRefusal(fault, UNREACHABLE)
          ? { membership, status: (await lastSeen(membership))?.status, isOld: true }
          : { membership, fault: messageOf(fault), isGone: isRefusal(fault, 'unauthorised') },
    );
  };
  const { value: lines, fault } = useAsyncValue(
    async () =>
      (await Promise.all((await memberships()).map(ask))).sort((a, b) =>
        urgency(a).localeCompare(urgency(b)),
      ),
    [useTicker(10_000), changes],
  );
  const waiting = lines?.filter((line) => urgency(line).startsWith('0')).length;
  const open = async (form: FormData) => {
    // Go to the server that the link names, which may not be this one.
    const [text = ''] = /https?:\/\/[^\s'">]+/.exec(fieldOf(form, 'link')) ?? [];
    if (fieldOf(form, 'link').includes('home-code-')) {
      throw new Error(
        'that code holds your key to other servers too, so no browser opens it; '
        + 'use it at the command line, with "sealed recovery"',
      );
    }
    if (!readLink(text) && !text.includes(HOME_SCREEN_ROUTE)) {
      throw new Error('that is not an invitation or a recovery code');
    }
    location.assign(reachable(text));
  };
  useTitle(`${waiting ? `● ${waiting} waiting: ` : ''}My games`);
  return (
    <Page title="My games">
      <ErrorMessage text={fault} />
      {lines?.some(({ isOld }) => isOld) && (
        <Notice isAlert>{unreachableText()} These are your games as you last saw them.</Notice>
      )}
      {lines?.length === 0 && (
        <p>
          You are in no game yet. Open the link that your host sent you, and you will have a seat.
          {isInstalled() && ' If your games are in your browser, paste your code below.'}
        </p>
      )}
      <ul class="games">
        {lines?.map((line) => (
          <GameLine
            key={keyFor(line.membership, '')}
            line={line}
            onForget={() =>
              void forgetMembership(line.membership).then(() => setChanges(changes + 1))}
          />
        ))}
      </ul>
      <form class="inline" onSubmit={action.submit(open)}>
        <Field label="An invitation, or a recovery code">
          <input name="link" required autocomplete="off" />
        </Field>
        <button>Open</button>
      </form>
      <ErrorMessage text={action.fault} />
    </Page>
  );
}
