// A battle's latest turn, as clips in the campaign's replay.
import type { Clip } from '../../board';
import type { Answers } from '../../full_thrust/advice';
import { fullThrust } from '../../full_thrust/board';
import { rewound } from '../../full_thrust/replay/rewind';
import type { Battle } from '../battles/battles';

export function battleClips(battle: Battle): Clip[] {
  const { system, view, report } = battle;
  const start = rewound(view, battle.advise<Answers['replay']>({ ask: 'replay' }).trails);
  const ships = [...start.ships, ...view.ships];
  const viewport = { mapId: system, bounds: fullThrust.bounds({ ...view, ships }) };
  return fullThrust.clips({ ...battle, view: start }, battle, report.story).map((clip) =>
    ({ ...clip, heading: `${system}, ${clip.heading.toLowerCase()}`, viewport }));
}
