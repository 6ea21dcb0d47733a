// What the audit of a finished game proved, in one sentence, with the detail beneath.
import type { Audit, Standing } from '../core/ledger';
import { counted, listText } from '../core/words';
import type { TableProps } from './game';

/** Each reason why the verdict claims less than it might. */
function reservations(audit: Audit, standing: Standing, seat: string | null): string[] {
  const { steps, open_dice, cut_off, void_parts, exposed, unvouched } = audit;
  const isHost = standing.seats.some(({ name, is_host }) => is_host && name === seat);
  const readable = exposed.filter((name) => seat === null || name === seat);
  const whose = seat === null ? listText(readable.map((name) => `${name}'s`)) : 'your';
  const openSteps = open_dice >= steps ? 'every step' : counted(open_dice, 'step');
  return [
    isHost && 'Yours was the host\'s seat, whose keys stay with the server.',
    readable.length > 0 && `The host could have read ${whose} orders early, at least once.`,
    open_dice > 0 && `The host could have foreseen the dice of ${openSteps}.`,
    standing.epoch > 0 && 'The game was set back, after the host could see its orders and dice.',
    cut_off > 0 && `Play was cut off in ${counted(cut_off, 'step')}, which the host may have seen.`,
    void_parts > 0 && 'Some orders were void, since their keys never came.',
    ...unvouched.map(
      (name) => `Nobody vouched for the new player of ${name}, who may have been the host.`,
    ),
  ].filter((line) => line !== false);
}

export function AuditFinding({ table, scene: { audit, standing } }: TableProps) {
  if (!audit) return null;
  return (
    <>
      <p>
        <b>{audit.verdict}</b>
      </p>
      <p class="faint">
        This device has played {counted(audit.steps - audit.lost, 'step')} again, from the signed
        orders and with the same dice, and every result holds.{' '}
        {reservations(audit, standing, table.membership.seat).join(' ')}
      </p>
    </>
  );
}
