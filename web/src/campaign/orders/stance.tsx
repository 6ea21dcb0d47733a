// A force's stance, which is what it does on meeting an enemy, and whether the bot fights for it.
import { capitalised } from '../../core/words';
import { Chip, Stepper } from '../../ui/controls';
import type { Condition, Force } from '../view';
import { stanceText } from '../words';
import type { DraftEditor } from './draft_editor';

type StanceName = Force['stance'];

const STANCES: Record<StanceName, string> = {
  'fight': 'Fight',
  'stand off': 'Stand off',
  'withdraw': 'Withdraw',
};
const MEANINGS: Record<StanceName, string> = {
  'fight': 'It seeks battle.',
  'stand off': 'It stays, and fights only if attacked.',
  'withdraw': 'It runs for your nearest system, and may be caught.',
};
const TESTS: Record<Condition['test'], string> = {
  outnumbered: 'if outnumbered',
  ships: 'if their ships are',
  escorts: 'if their escorts are',
  cruisers: 'if their cruisers are',
  capitals: 'if their capitals are',
};
const COMPARISONS = {
  '>=': 'at least',
  '<=': 'at most',
  '>': 'more than',
  '<': 'fewer than',
  '=': 'exactly',
};

interface MenuProps {
  label: string;
  choices: Record<string, string>;
  value: string;
  onChange: (value: string) => void;
}

function Menu({ label, choices, value, onChange }: MenuProps) {
  return (
    <select aria-label={label} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
      {Object.entries(choices).map(([key, text]) => <option key={key} value={key}>{text}</option>)}
    </select>
  );
}

function Clause({ condition, onChange }: {
  condition: Condition;
  onChange: (changed?: Condition) => void;
}) {
  const { stance, test, comparison, number = 1 } = condition;
  const change = (key: keyof Condition) => (value: string | number) =>
    onChange({ ...condition, [key]: value });
  return (
    <div class="chips war-clause" role="group" aria-label="A condition">
      <Menu label="Stance instead" choices={STANCES} value={stance} onChange={change('stance')} />
      <Menu label="Test" choices={TESTS} value={test} onChange={change('test')} />
      {comparison && (
        <>
          <Menu
            label="Comparison"
            choices={COMPARISONS}
            value={comparison}
            onChange={change('comparison')}
          />
          <Stepper label={test} value={number} least={0} most={999} onChange={change('number')} />
        </>
      )}
      <Chip onClick={() => onChange()}>Remove</Chip>
    </div>
  );
}

export function Stance({ editor, force }: { editor: DraftEditor; force: Force }) {
  const { name, stance, conditions, auto } = force;
  const write = (changes: Partial<Force>) =>
    editor.set('stance', name, `${name}: ${stanceText({ ...force, ...changes })}`);
  const replace = (old: Condition, changed?: Condition) =>
    write({ conditions: conditions.flatMap((each) => (each === old ? changed ?? [] : each)) });
  const another: Condition = {
    stance: stance === 'withdraw' ? 'fight' : 'withdraw',
    test: 'outnumbered',
  };
  return (
    <>
      <div class="chips" role="group" aria-label="Stance">
        {(Object.keys(STANCES) as StanceName[]).map((each) => (
          <Chip key={each} pressed={each === stance} onClick={() => write({ stance: each })}>
            {capitalised(each)}
          </Chip>
        ))}
      </div>
      <p class="faint">
        {MEANINGS[stance]} {conditions.length > 0 && 'But the first of these that holds counts:'}
      </p>
      {conditions.map((condition, index) => (
        <Clause key={index} condition={condition} onChange={(to) => replace(condition, to)} />
      ))}
      <div class="chips">
        <Chip onClick={() => write({ conditions: [...conditions, another] })}>Add a condition</Chip>
        <Chip
          pressed={auto}
          onClick={() => editor.set('auto', name, `${name}: ${auto ? 'ask' : 'auto'}`)}
        >
          Leave its battles to the bot
        </Chip>
      </div>
    </>
  );
}
