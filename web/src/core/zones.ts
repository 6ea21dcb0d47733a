// Time zones, for the engine's schedules. See common/seal/basics/instant.h.

const DAY = 24 * 60 * 60 * 1000;

// How far a zone's clocks are ahead of UTC at some time. Swedish dates are written as ISO's are.
function offsetAt(timeZone: string, time: number): number {
  const shown = new Date(time).toLocaleString('sv', { timeZone });
  return Date.parse(`${shown.replace(' ', 'T')}Z`) - time;
}

export function zoneExists(zone: string): boolean {
  try {
    return Number.isFinite(offsetAt(zone, 0));
  } catch {
    return false;
  }
}

/** The time at which a zone's clocks show what UTC's show at `reading`. */
export function zoneTime(zone: string, reading: number): number {
  // The two differ only near a change of the clocks, when a reading may come twice or never.
  const guesses = [-DAY, DAY].map((away) => reading - offsetAt(zone, reading + away));
  const found = guesses.filter((time) => time + offsetAt(zone, time) === reading);
  return found.length > 0 ? Math.max(...found) : Math.min(...guesses);
}
