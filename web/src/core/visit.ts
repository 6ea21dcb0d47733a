// A short visit to a game that is not on the screen, to do whatever it needs of this device.
import type { Session, Status } from './api';
import { answerAsCustodian } from './custodian';
import { Ledger } from './ledger';
import { recordsOf } from './storage';

// Reading a long ledger takes a while, so it is done only if it may ask something new.
async function mayHaveDuty({ game, seat, seats, height, result, restoring }: Status) {
  const own = seats.find(({ name }) => name === seat);
  if (own && restoring) return true;
  if (!own || own.resigned || result) return false;
  if (own.custodian_awaited) return true;
  return own.custody === 'table' && height > (await recordsOf(game)).lines.length;
}

/** Returns the game's status as it stands after the visit. */
export async function visit(session: Session): Promise<Status> {
  const status = await session.json<Status>('');
  if (!(await mayHaveDuty(status))) return status;
  const ledger = new Ledger(session);
  try {
    // A restored server is handed back the entries that it lost, and takes nothing else.
    await ledger.follow(status.restoring);
    if (!status.restoring) await answerAsCustodian(ledger);
  } finally {
    ledger.close();
  }
  return session.json<Status>('');
}
