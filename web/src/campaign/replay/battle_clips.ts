// A battle's latest turn, as beats of the war's own story.
import type { Beat } from '../../board';
import type { Answers } from '../../full_thrust/advice';
import { fullThrust } from '../../full_thrust/board';
import { rewound } from '../../full_thrust/replay/rewind';
import type { Battle } from '../battles/battles';

export function battleBeats(battle: Battle): Beat[] {
  const { system, view, report } = battle;
  const start = rewound(view, battle.advise<Answers['replay']>({ ask: 'replay' }).trails);
  const ships = [...start.ships, ...view.ships];
  const setting = { theatre: system, bounds: fullThrust.bounds({ ...view, ships }) };
  return fullThrust.beats({ ...battle, view: start }, battle, report.story).map((beat) =>
    ({ ...beat, heading: `${system}, ${beat.heading.toLowerCase()}`, setting }));
}
