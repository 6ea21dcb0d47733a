// A live game, for a player or a spectator.
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { boardFor } from '../boards';
import { UNREACHABLE, unreachableText } from '../core/api';
import { keyFor, type Membership } from '../core/storage';
import { UNTRUSTED } from '../core/ledger';
import { momentText, standingText } from '../core/standing';
import { type GameSnapshot, Table } from '../core/table';
import { PushOffer } from '../installed/push_controls';
import { Emblem, sideOf } from '../map/pieces';
import { Page } from '../screens/page';
import { Notice } from '../ui/components';
import { messageOf } from '../ui/controls';
import { useStored, useTitle } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { Chat } from './chat';
import { Alarms, Notices } from './notices';
import { AdvanceDraftBar, useAdvanceDraft } from './orders/advance_draft';
import { useSaving } from './orders/saving';
import { SendBar } from './orders/send_bar';
import { Hindsight } from './replay/hindsight';
import { Sandbox } from './sandbox';
import { Exports } from './settings/ledger_check';
import { Settings } from './settings/settings';
import { Tabletop } from './tabletop';

export interface TableProps {
  table: Table;
  scene: GameSnapshot;
}

function troubleText({ trouble }: Table): string {
  if (trouble?.code === UNREACHABLE) {
    return `${unreachableText()} Trying again; whatever you write is kept on this device.`;
  }
  if (trouble?.code === 'unauthorised') {
    return (
      'The server does not know you in this game. Your seat may have gone to another '
      + 'player, or be newer than a backup that was restored. Ask the host.'
    );
  }
  return messageOf(trouble);
}

function Header({
  table,
  scene: { standing, status },
  onBadge,
}: TableProps & { onBadge: () => void }) {
  const { seat } = table.membership;
  const isMine = status.waits_for_you;
  const isSound = table.trouble?.code !== UNTRUSTED && !table.doubt;
  const text = standing.result ? 'Over' : standingText(status);
  useTitle(`${isMine ? '● Your move: ' : ''}${standing.title}`);
  const badge = isSound ? 'The ledger and your facts check out' : 'The ledger fails its check';
  return (
    <>
      <a class="button quiet" href="#/" aria-label="My games">
        <Icon name="back" />
      </a>
      <div class="heading">
        <h1>
          {seat && <Emblem side={sideOf(standing.seats, seat)} />} {standing.title}
          {seat ? `, as ${seat}` : ''}
        </h1>
        <p role="status" class={isMine ? 'own-move' : ''}>
          {momentText(standing)} · {isMine ? <strong>{text}</strong> : text}
        </p>
      </div>
      <button
        type="button"
        class={`quiet badge ${isSound ? '' : 'fault'}`}
        aria-label={badge}
        title={badge}
        onClick={onBadge}
      >
        <Icon name={isSound ? 'sound' : 'alarm'} />
      </button>
    </>
  );
}

function Live({ table, scene }: TableProps) {
  const { membership } = table;
  const { standing, position } = scene;
  const own = standing.seats.find(({ name }) => name === membership.seat);
  const isDue = own !== undefined && own.due && !own.stand_in;
  const saving = useSaving(table, scene, isDue, !own?.custodian_awaited);
  const ahead = useAdvanceDraft(table, scene, saving, isDue);
  const [tab, setTab] = useState('Orders');
  const [isPractising, setPractising] = useState(false);
  const [isLookingBack, setLookingBack] = useState(false);
  const [read, setRead] = useStored(keyFor(membership, 'chat-read'), 0);
  const unread = table.messages.slice(read).filter(({ from }) => from !== membership.seat).length;
  useEffect(
    () => (tab === 'Chat' ? setRead(table.messages.length) : undefined),
    [tab, table.messages],
  );
  // `setText` must keep its identity between renders, or the orders would be checked each time.
  const latest = useRef(ahead ?? saving);
  latest.current = ahead ?? saving;
  const setText = useCallback((text: string) => latest.current.setText(text), []);

  const alarms = (
    <>
      {table.trouble && <Notice isAlert>{troubleText(table)}</Notice>}
      <Alarms table={table} />
      {own && !own.resigned && !standing.result && !table.trouble && (
        <PushOffer session={table.session} />
      )}
    </>
  );
  const openSandbox = () => {
    setPractising(true);
    setTab('Orders');
  };

  if (isLookingBack) {
    return <Hindsight table={table} scene={scene} onLeave={() => setLookingBack(false)} />;
  }
  if (isPractising) {
    return (
      <Sandbox
        alarms={alarms}
        scene={scene}
        seat={membership.seat}
        orders={isDue ? saving.text : ''}
        onUse={isDue ? setText : undefined}
        onLeave={() => setPractising(false)}
      />
    );
  }
  return (
    <Tabletop
      board={boardFor(standing.rules)}
      position={position}
      // Other seats' windows come and go without disturbing a draft.
      windowKey={
        ahead ? `${standing.epoch}/${ahead.time}` : `${standing.opened}/${standing.step}/${isDue}`
      }
      history={{
        key: keyFor(membership, `seen-${standing.epoch}`),
        version: String(standing.epoch),
        turns: standing.turns_played,
        turnWord: standing.turn_word,
        positionAt: (turn) => table.positionAt(turn),
      }}
      header={<Header table={table} scene={scene} onBadge={() => setTab('Game')} />}
      alarms={alarms}
      notices={(
        <Notices
          table={table}
          scene={scene}
          saving={saving}
          isDue={isDue}
          onHindsight={() => setLookingBack(true)}
        />
      )}
      writing={isDue || ahead ? { text: (ahead ?? saving).text, setText } : undefined}
      footer={
        ahead ? <AdvanceDraftBar {...ahead} /> : isDue && <SendBar saving={saving} scene={scene} />
      }
      tabs={[
        {
          name: 'Chat',
          count: tab === 'Chat' ? 0 : unread,
          content: <Chat table={table} scene={scene} />,
        },
        { name: 'Game', content: <Settings table={table} scene={scene} onSandbox={openSandbox} /> },
      ]}
      tab={tab}
      setTab={setTab}
    />
  );
}

export function Game({ membership }: { membership: Membership }) {
  const [, redraw] = useState({});
  const [table] = useState(() => new Table(membership, () => redraw({})));
  useEffect(() => () => table.leave(), [table]);
  if (table.scene) return <Live table={table} scene={table.scene} />;
  return (
    <Page title={membership.title ?? 'Your game'}>
      {table.trouble ? (
        <Notice isAlert>{troubleText(table)}</Notice>
      ) : (
        <p role="status">Checking the ledger…</p>
      )}
      {table.trouble && <Exports table={table} />}
    </Page>
  );
}
