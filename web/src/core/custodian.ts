// This browser as its player's own custodian. It checks what server/client/custodian.c does, but
// for the game's schedule.
import { isRefusal, Refusal } from './engine';
import { changePapers, type Papers, papersOf } from './keeping';
import type { Duty, Ledger, Standing } from './ledger';
import { timeText } from './words';

/** The player must say whether orders from another device were their last. */
export const NEEDS_APPROVAL = 'needs-approval';

// Two clocks never quite agree.
const LEEWAY = 60_000;

export function lastReceipt({ receipts }: Papers, opened: string, seat: string): number {
  const own = receipts.filter((receipt) => receipt.opened === opened && receipt.seat === seat);
  return Math.max(0, ...own.map(({ revision }) => revision));
}

function withhold(why: string): never {
  throw new Refusal('withheld', `${why}, so your keys are not released`);
}

function checkRelease(standing: Standing, duty: Duty, papers: Papers, isApproved: boolean): void {
  for (const seat of duty.closed_by ? standing.missed : []) {
    if (lastReceipt(papers, standing.opened, seat) > 0) {
      withhold(`the referee says that ${seat} sent nothing, though it gave a receipt`);
    }
  }
  for (const { seat, opened, revision, commitment } of duty.own_parts) {
    if (lastReceipt(papers, opened, seat) > revision) {
      withhold('the referee closed the window on older orders than your last');
    }
    if (!isApproved && !papers.sealed.includes(commitment)) {
      throw new Refusal(
        NEEDS_APPROVAL,
        `your orders for this window were sent from another device, as revision ${revision}`,
      );
    }
  }
}

/** Does whatever the ledger asks of this key. */
export async function answerAsCustodian(ledger: Ledger, isApproved = false): Promise<void> {
  for (let duty = ledger.standing.duty; duty; duty = ledger.standing.duty) {
    const { standing } = ledger;
    for (const deadline of [duty.closed_by, duty.lapsed_by]) {
      if (deadline && Date.parse(deadline) > Date.now() + LEEWAY) {
        withhold(`the referee has acted on a deadline, ${timeText(deadline)}, that has not come`);
      }
    }
    const releases = duty.kind === 'release';
    if (releases) checkRelease(standing, duty, await papersOf(standing.game), isApproved);
    try {
      await ledger.session.json(releases ? '/releases' : '/commitments', ledger.call(duty.kind));
      if (releases) {
        await changePapers(standing.game, ({ released }) => ({
          released: [...released, standing.step + 1],
        }));
      }
    } catch (fault) {
      if (!isRefusal(fault, 'stale-window')) throw fault;
    }
    if ((await ledger.follow()) === standing) {
      throw new Refusal('withheld', 'this device answered, but the ledger does not show it');
    }
  }
}

/** The steps that went on without a release which the server had taken. */
export async function droppedSteps({
  game,
  steps_without_own_release,
}: Standing): Promise<number[]> {
  if (steps_without_own_release.length === 0) return [];
  const { released } = await papersOf(game);
  return steps_without_own_release.filter((step) => released.includes(step));
}
