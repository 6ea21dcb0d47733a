// Menus for an order's timing, such as "on 5-20 when range <= 10 and facing #3".
import { Chip } from '../../ui/controls';
import { numbersTo } from '../../ui/lists';
import type { Test } from '../advice';
import { phrase } from '../words';
import { Menu } from './menu';

export interface Condition {
  test: string;
  comparison: string;
  number: number;
}

export interface Timing {
  impulses?: { first: number; last: number };
  conditions: Condition[];
}

const IMPULSES = 32;
const LARGEST_OFFERED = 60;

const COMPARISONS: Record<string, string> = { '<=': '≤', '=': '=', '>=': '≥' };

const TITLES: Record<string, string> = {
  effective: 'effective range',
  plasma: 'plasma’s range',
  shield: 'its shield’s boxes',
  facing: 'it shows shield',
  opening: 'the range is opening',
  launched: 'the enemy has launched',
  fired: 'the enemy has fired',
  turned: 'the enemy has turned',
  cloaked: 'the enemy has cloaked',
  hit: 'this ship has been hit',
};

export const within = (number: number, test = 'range'): Condition =>
  ({ test, comparison: '<=', number });

const readingOf = (tests: Test[], test: string) => tests.find(({ name }) => name === test)?.reads;

export function timingText({ impulses, conditions }: Timing, tests: Test[]): string {
  const clauses = conditions.map(({ test, comparison, number }) => {
    const reads = readingOf(tests, test);
    if (!reads) return test;
    return reads === 'shield' ? `${test} #${number}` : `${test} ${comparison} ${number}`;
  });
  return phrase([
    impulses && `on ${impulses.first}${impulses.last > impulses.first ? `-${impulses.last}` : ''}`,
    clauses.length > 0 && `when ${clauses.join(' and ')}`,
  ]);
}

export function RemoveButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet sf-remove" aria-label={label} onClick={onClick}>×</button>
  );
}

interface ConditionProps {
  condition: Condition;
  place: number;
  tests: Test[];
  /** Replaces the condition, or with no argument removes it. */
  onChange: (condition?: Condition) => void;
}

function ConditionRow({ condition, place, tests, onChange }: ConditionProps) {
  const reads = readingOf(tests, condition.test);
  const label = `Condition ${place}`;
  return (
    <div class="sf-condition">
      <Menu
        isBare
        label={label}
        value={condition.test}
        items={tests.map(({ name }) => name)}
        titleOf={(name) => TITLES[name] ?? name}
        onChange={(test) => onChange(within(test === 'facing' ? 1 : condition.number, test))}
      />
      {reads === 'number' && (
        <Menu
          isBare
          label={`${label}: comparison`}
          value={condition.comparison}
          items={Object.keys(COMPARISONS)}
          titleOf={(sign) => COMPARISONS[sign] ?? sign}
          onChange={(comparison) => onChange({ ...condition, comparison })}
        />
      )}
      {reads && (
        <Menu
          isBare
          label={`${label}: ${reads}`}
          value={condition.number}
          items={reads === 'shield' ? numbersTo(6) : numbersTo(LARGEST_OFFERED, 0)}
          titleOf={(number) => `${reads === 'shield' ? '#' : ''}${number}`}
          onChange={(number) => onChange({ ...condition, number })}
        />
      )}
      <RemoveButton label={`Remove condition ${place}`} onClick={() => onChange()} />
    </div>
  );
}

interface Props {
  timing: Timing;
  tests: Test[];
  /** The impulse at which play stands. */
  now: number;
  onChange: (timing: Timing) => void;
}

export function TimingMenus({ timing, tests, now, onChange }: Props) {
  const { impulses, conditions } = timing;
  const isSpan = impulses?.first !== impulses?.last;
  const earliest = Math.max(1, now);
  const setImpulses = (first: number, last: number) =>
    onChange({ conditions, impulses: { first, last } });
  const setConditions = (changed: Condition[]) => onChange({ impulses, conditions: changed });
  return (
    <div role="group" aria-label="When">
      <h3>{impulses || conditions.length > 0 ? 'When' : 'As soon as it can'}</h3>
      {impulses && (
        <div class="sf-condition">
          <span>Impulse</span>
          <Menu
            isBare
            label="First impulse"
            value={impulses.first}
            items={numbersTo(IMPULSES, earliest)}
            onChange={(first) =>
              setImpulses(first, isSpan ? Math.max(first, impulses.last) : first)}
          />
          to
          <Menu
            isBare
            label="Last impulse"
            value={impulses.last}
            items={numbersTo(IMPULSES, impulses.first)}
            onChange={(last) => setImpulses(impulses.first, last)}
          />
          <RemoveButton label="Remove the impulses" onClick={() => onChange({ conditions })} />
        </div>
      )}
      {conditions.map((condition, index) => (
        <ConditionRow
          condition={condition}
          place={index + 1}
          tests={tests}
          onChange={(changed) => setConditions(
            conditions.flatMap((each) => (each === condition ? changed ?? [] : each)),
          )}
        />
      ))}
      <div class="chips">
        <Chip onClick={() => setConditions([...conditions, within(10)])}>+ Condition</Chip>
        {!impulses && <Chip onClick={() => setImpulses(earliest, earliest)}>+ Impulse</Chip>}
      </div>
    </div>
  );
}
