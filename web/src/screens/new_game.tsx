// The host's form for starting a game.
import { useState } from 'preact/hooks';
import { GAMES } from '../boards';
import { call } from '../core/engine';
import type { Reply, Schemas } from '../schema';
import { ownZone } from '../ui/browser';
import { ErrorMessage, Field } from '../ui/components';
import { fieldOf, useAsyncAction, useAsyncValue } from '../ui/hooks';
import type { Ask, Links } from './host';

/** A scenario file's JSON. */
type Source = Reply<'getScenarios'>[string];

interface Scenario {
  source: Source;
  title: string;
  description: string;
  rules: string;
  seats: string[];
  options: Record<string, string>;
  choices: Record<string, string[]>;
  fogged: boolean;
}

const TYPED_OPTIONS = [
  'deadline',
  'short-deadline',
  'key-deadline',
  'allowance',
  'mail-grace',
  'spectators',
];

function describe(source: Source): Scenario {
  return { source, ...call<Omit<Scenario, 'source'>>('describe_scenario', { scenario: source }) };
}

function Choice({
  name,
  label = name,
  choices,
  chosen,
}: {
  name: string;
  label?: string;
  choices: string[];
  chosen?: string;
}) {
  return (
    <Field label={label}>
      <select name={name}>
        {choices.map((choice) => (
          <option selected={choice === chosen || undefined}>{choice}</option>
        ))}
      </select>
    </Field>
  );
}

function Seat({ name, index }: { name: string; index: number }) {
  const [who, setWho] = useState('guest');
  return (
    <>
      <Field label={name}>
        <select name={`seat-${index}`} onChange={(event) => setWho(event.currentTarget.value)}>
          <option value="guest">A guest</option>
          <option value="mail">A guest, by mail</option>
          <option value="bot">A bot</option>
        </select>
      </Field>
      {who === 'mail' && (
        <Field label={`Address for ${name}`}>
          <input name={`address-${index}`} type="email" required />
        </Field>
      )}
    </>
  );
}

// The question has no default, since the players are told the answer and rely on it.
function Seats({ seats }: { seats: string[] }) {
  const [hostSeat, setHostSeat] = useState('');
  return (
    <>
      <Field label="Are you playing?">
        <select
          name="host-seat"
          required
          onChange={(event) => setHostSeat(event.currentTarget.value)}
        >
          <option value="">Choose…</option>
          {seats.map((seat, index) => (
            <option value={index}>Yes, as {seat}</option>
          ))}
          <option value="none">No, I only host</option>
        </select>
      </Field>
      <p class="faint">Every player is told your answer.</p>
      <div class="fields">
        {seats.map(
          (seat, index) =>
            String(index) !== hostSeat && <Seat key={seat} name={seat} index={index} />,
        )}
      </div>
    </>
  );
}

function Details({ scenario }: { scenario: Scenario }) {
  const { description, seats, options, choices, fogged: isCampaign } = scenario;
  const zone = ownZone();
  const length = (name: string, label: string, placeholder: string) => (
    <Field label={label}>
      <input name={name} list="schedules" placeholder={placeholder} defaultValue={options[name]} />
    </Field>
  );
  return (
    <>
      <p class="faint">{description.split('\n')[0]}</p>
      <Seats seats={seats} />
      <div class="fields broad">
        {length(
          'deadline',
          isCampaign ? 'Deadline for each week’s orders' : 'Deadline for each window',
          'None: wait for everyone',
        )}
        {length(
          'short-deadline',
          isCampaign ? 'For each window of a battle' : 'For the lesser windows',
          'The same',
        )}
      </div>
      {isCampaign && (
        <p class="faint">
          Fleets move in secret, but not from whoever runs the server. A fair war needs a host who
          does not play.
        </p>
      )}
      <datalist id="schedules">
        {['1 day', '3 days', `daily 20:00 ${zone}`, `mon, thu 20:00 ${zone}`].map((each) => (
          <option value={each} />
        ))}
      </datalist>
      <details>
        <summary>Options</summary>
        <div class="fields">
          <Choice
            name="spectators"
            choices={['invited', 'public', 'none']}
            chosen={options.spectators}
          />
          {length('allowance', 'Extra time for each player', '1 week')}
          {length('key-deadline', 'Deadline for keys', 'As lesser windows')}
          {length('mail-grace', 'Time to mend mailed orders', '10 minutes')}
          {Object.entries(choices).map(([name, each]) => (
            <Choice name={name} choices={each} chosen={options[name]} />
          ))}
        </div>
      </details>
    </>
  );
}

export function NewGame({ ask, onStarted }: { ask: Ask; onStarted: (links: Links) => void }) {
  const builtIn = useAsyncValue(
    async () =>
      Object.entries(await ask<Reply<'getScenarios'>>('/scenarios')).map(([name, source]) => ({
        name,
        ...describe(source),
      })),
    [],
  );
  const [name, setName] = useState('first-watch');
  const [own, setOwn] = useState<Scenario>();
  const action = useAsyncAction();
  const scenario = own ?? builtIn.value?.find((each) => each.name === name);

  const read = (file: File) =>
    action.run(async () => {
      try {
        setOwn(describe(JSON.parse(await file.text()) as Source));
      } catch (fault) {
        throw new Error(`${file.name}: ${(fault as Error).message}`);
      }
    });
  const start = async (form: FormData) => {
    if (!scenario) return;
    const seatsFor = (who: string) =>
      scenario.seats.filter((_, index) => fieldOf(form, `seat-${index}`) === who);
    const hostSeat = scenario.seats[Number(fieldOf(form, 'host-seat'))];
    const options = [...TYPED_OPTIONS, ...Object.keys(scenario.choices)].map((option) => [
      option,
      fieldOf(form, option),
    ]);
    const body: Schemas['NewGame'] = {
      scenario: scenario.source,
      bots: seatsFor('bot'),
      mail: Object.fromEntries(
        seatsFor('mail').map((seat) => [
          seat,
          fieldOf(form, `address-${scenario.seats.indexOf(seat)}`),
        ]),
      ),
      options: Object.fromEntries(
        [...options, ['host-seat', hostSeat]].filter(([, value]) => value),
      ) as Record<string, string>,
    };
    onStarted({ ...(await ask<Schemas['Links']>('/games', body)), hostSeat });
  };

  return (
    <form class="card" onSubmit={action.submit(start)}>
      <h2>Start a game</h2>
      <div class="fields broad">
        <Field label="Scenario">
          <select
            value={own ? '' : name}
            onChange={(event) => {
              setName(event.currentTarget.value);
              setOwn(undefined);
            }}
          >
            {own && <option value="">{own.title}</option>}
            {Object.entries(GAMES).map(([rules, label]) => (
              <optgroup label={label}>
                {builtIn.value
                  ?.filter((each) => each.rules === rules)
                  .map((each) => (
                    <option value={each.name}>{each.title}</option>
                  ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <Field label="Or a scenario file of your own">
          <input
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget: { files } }) => files?.[0] && read(files[0])}
          />
        </Field>
      </div>
      {scenario && <Details key={scenario.source} scenario={scenario} />}
      <ErrorMessage text={action.fault ?? builtIn.fault} />
      <button class="primary" disabled={!scenario || action.isBusy}>
        Start
      </button>
    </form>
  );
}
