// Choosing who holds the keys to one's orders.
import { useState } from 'preact/hooks';
import { seatLink } from '../../core/joining';
import { ErrorMessage, Field } from '../../ui/components';
import { Chip } from '../../ui/controls';
import { fieldOf, useAsyncAction } from '../../ui/hooks';
import type { SeatProps } from './settings';

const SHARED
  = 'Your orders need two keys. The server has one, and the players\' devices give up the other '
    + 'only once everyone has moved. So nobody can read them early or fix the dice, unless the '
    + 'host and a player cheat together. You need do nothing.';

function CustodyChoice({ table, scene: { standing }, own }: SeatProps) {
  const action = useAsyncAction();
  const [isAskingFriend, setAskingFriend] = useState(false);
  const { wished, custody: chosen = '' } = table.membership;
  const custody = wished ?? chosen;
  const choose = (choice: string) => () => {
    setAskingFriend(false);
    action.run(() => table.changeCustody(choice));
  };
  const hasFriend = isAskingFriend || custody.startsWith('key-');
  const isChosen = (choice: string) => !hasFriend && custody === choice && own.custody === chosen;
  return (
    <>
      <div class="chips">
        {standing.format > 1 && (
          <Chip pressed={isChosen('table')} onClick={choose('table')}>
            The players
          </Chip>
        )}
        <Chip pressed={isChosen('referee')} onClick={choose('referee')}>
          The referee
        </Chip>
        <Chip pressed={isChosen('self')} onClick={choose('self')}>
          I do
        </Chip>
        <Chip pressed={hasFriend} onClick={() => setAskingFriend(true)}>
          A friend
        </Chip>
      </div>
      {wished && (
        <p class="faint">
          From the next window, since your orders for this one are already sealed.
        </p>
      )}
      {isChosen('table') && (
        <p class="faint">
          {own.holds_table_key || wished
            ? SHARED
            : 'You are the only person in this game, so the referee holds them.'}
        </p>
      )}
      {isChosen('referee') && (
        <p class="faint">
          No other player can see your orders early, but the host could, and might foresee the dice.
          {standing.format === 1 && ' This game began before players could share the keys.'}
        </p>
      )}
      {isChosen('self') && (
        <p class="faint">
          The server cannot open your orders early, or steer the dice. Play waits for this page
          after each window; an open tab answers by itself. A host could still alter the page that
          it serves, which the command line is proof against.
        </p>
      )}
      {hasFriend && (
        <>
          <p class="faint">
            Your friend runs this, sends you the key that it prints, and leaves{' '}
            <code>sealed keyholder</code> running:
          </p>
          <p class="code">sealed keyholder add '{seatLink(table.membership)}'</p>
          <form
            class="inline"
            onSubmit={action.submit((form) => table.changeCustody(fieldOf(form, 'key')))}
          >
            <Field label="Their key">
              <input name="key" required defaultValue={custody.startsWith('key-') ? custody : ''} />
            </Field>
            <button>Use it</button>
          </form>
        </>
      )}
      <ErrorMessage text={action.fault} />
    </>
  );
}

export function KeyCustody(props: SeatProps) {
  return (
    <details>
      <summary>Who holds my keys</summary>
      {props.own.is_host ? (
        <p class="faint">
          The server does, since this is the host's seat. The host can read your orders, and no
          other player can.
        </p>
      ) : (
        <CustodyChoice {...props} />
      )}
    </details>
  );
}
