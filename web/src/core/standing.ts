// Where a game stands, in a few words.
import type { Status } from './api';
import { capitalised, listText } from './words';

export function standingText(status: Status): string {
  const names = (isNamed: (each: Status['seats'][number]) => boolean) =>
    listText(
      status.seats
        .filter(isNamed)
        .map(({ name, player }) => (player === 'none' ? `${name} (not yet joined)` : name)),
    );
  if (status.restoring) return 'Restored from a backup; waiting for the host';
  if (status.result) return status.result;
  if (status.waits_for_you) return 'Your move';
  if (status.consents_awaited.length > 0) {
    return `Waiting for ${listText(status.consents_awaited)} to agree`;
  }
  if (!status.window) {
    return `Waiting for the keys of ${names((each) => each.custodian_awaited) || 'a seat'}`;
  }
  const awaited = names(({ name }) => status.orders_awaited.includes(name));
  return awaited ? `Waiting for ${awaited}` : status.paused ? 'Paused' : 'All orders are in';
}

export function momentText({ time, when, window }: Pick<Status, 'time' | 'when' | 'window'>) {
  return time === '0' ? 'Muster' : `${capitalised(when)}${window ? `, ${window}` : ''}`;
}
