// Where a game stands, in a few words.
import type { Status } from './api';
import { capitalised, listText } from './words';

/** Whose devices must answer before play goes on, such as "red's or green's device". */
export function devicesAwaitedText({ seats, seat: viewer }: Status): string {
  const owners = (custody: string) =>
    seats
      .filter((seat) => seat.custodian_awaited && seat.custody === custody)
      .map(({ name }) => (name === viewer ? 'your' : `${name}'s`));
  // The players share one key, so any one of those devices will do.
  const sharers = listText(owners('table'), 'or');
  return listText([
    ...(sharers ? [`${sharers} device`] : []),
    ...owners('self').map((owner) => `${owner} device`),
    ...owners('keyholder').map((owner) => `${owner} keyholder`),
  ]);
}

export function standingText(status: Status): string {
  if (status.restoring) return 'Restored from a backup; waiting for the host';
  if (status.result) return status.result;
  if (status.waits_for_you) return 'Your move';
  if (status.consents_awaited.length > 0) {
    return `Waiting for ${listText(status.consents_awaited)} to agree`;
  }
  const writers = status.seats
    .filter(({ name }) => status.orders_awaited.includes(name))
    .map(({ name, player }) => (player === 'none' ? `${name} (not yet joined)` : name));
  const awaited = listText(writers) || devicesAwaitedText(status);
  return awaited ? `Waiting for ${awaited}` : status.paused ? 'Paused' : 'All orders are in';
}

export function momentText({ time, when, window }: Pick<Status, 'time' | 'when' | 'window'>) {
  return time === '0' ? 'Muster' : `${capitalised(when)}${window ? `, ${window}` : ''}`;
}
