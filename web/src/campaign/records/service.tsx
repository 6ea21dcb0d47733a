// A ship's service record: its owners, battles, kills and damage.
import { counted } from '../../core/words';
import type { CombatTotals, Tour } from '../view';

const totalsText = ({ kills, damage_dealt: dealt, damage_taken: taken }: CombatTotals) =>
  `${counted(kills, 'kill')}, ${dealt} damage dealt and ${taken} taken`;

function tourText(tour: Tour): string {
  const { owner, since, taken_from: takenFrom, battles } = tour;
  const start = takenFrom
    ? `Taken from ${takenFrom} by ${owner} in week ${since}`
    : `With ${owner} since ${since > 0 ? `week ${since}` : 'the war began'}`;
  const record = battles > 0 ? `${counted(battles, 'battle')}, ${totalsText(tour)}` : 'no battles';
  return `${start}: ${record}.`;
}

export function Service({ tours }: { tours: Tour[] }) {
  return tours.map((tour, index) => (
    <div key={index} class="war-tour">
      <p>{tourText(tour)}</p>
      {tour.latest.map((battle) => (
        <p key={battle.week} class="faint">
          Week {battle.week}, {battle.system}: {totalsText(battle)}.
        </p>
      ))}
    </div>
  ));
}
