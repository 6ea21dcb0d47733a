// This browser as its player's custodian: fetching, storing and sending. What to answer, and what
// to check first, is the engine's: see common/seal/custody/custodian.h.
import { isRefusal, Refusal } from './engine';
import { changeRecords, exclusively, recordsOf, receiptLines } from './storage';
import type { Ledger } from './ledger';

/** The player must say whether orders from another device were their last. */
export const NEEDS_APPROVAL = 'needs-approval';

type Answer = { path: string; body: object } | { withheld: string; needs_approval: boolean };

// The ledger is followed first, since the answer may be another tab's, and newer than this copy.
async function checkEntered(ledger: Ledger, sent: object): Promise<void> {
  const { game } = ledger.standing;
  await ledger.follow();
  await changeRecords(game, ({ unchecked }) =>
    JSON.stringify(unchecked) === JSON.stringify(sent) ? { unchecked: undefined } : {});
  try {
    ledger.call('check_entered', sent);
  } catch (fault) {
    // The next look at the ledger would find nothing amiss, so the doubt is kept.
    await changeRecords(game, () => ({ doubt: (fault as Error).message }));
    throw fault;
  }
}

async function doDuty(ledger: Ledger, duty: object, isApproved: boolean): Promise<void> {
  const { game } = ledger.standing;
  const record = await recordsOf(game);
  const answer = ledger.call<Answer>('answer_duty', {
    duty,
    now: Date.now(),
    watch: record.watch,
    receipts: receiptLines(record),
    sealed: record.sealed.join(' '),
    is_approved: isApproved,
  });
  if ('withheld' in answer) {
    throw new Refusal(answer.needs_approval ? NEEDS_APPROVAL : 'withheld', answer.withheld);
  }
  const wasTaken = await ledger.session.json(answer.path, answer.body).then(
    () => true,
    (fault: unknown) => {
      if (isRefusal(fault, 'stale-window')) return false;
      throw fault;
    },
  );
  // It is stored, so that the check is still made if the connection drops or the tab is closed.
  const unchecked = { duty, was_taken: wasTaken };
  await changeRecords(game, () => ({ unchecked }));
  await checkEntered(ledger, unchecked);
}

async function doDuties(ledger: Ledger, isApproved: boolean): Promise<void> {
  // Another tab, or the service worker, may have answered since this one last looked.
  await ledger.recall();
  const { unchecked } = await recordsOf(ledger.standing.game);
  if (unchecked) await checkEntered(ledger, unchecked);
  for (;;) {
    const { duty } = ledger.call<{ duty?: object }>('next_duty');
    if (!duty) return;
    await doDuty(ledger, duty, isApproved);
  }
}

/** Does whatever the ledger asks of this key. */
export function answerAsCustodian(ledger: Ledger, isApproved = false): Promise<void> {
  return exclusively(`custodian/${ledger.standing.game}`, () => doDuties(ledger, isApproved));
}
