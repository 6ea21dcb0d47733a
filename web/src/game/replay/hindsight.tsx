// A fogged game that has been disclosed, played again with nothing hidden.
import { useMemo, useState } from 'preact/hooks';
import { boardFor } from '../../boards';
import { keyFor } from '../../core/storage';
import type { Frame } from '../../core/ledger';
import { type Facts, positionOf } from '../../core/rules';
import { Page } from '../../screens/page';
import { ErrorMessage } from '../../ui/components';
import { useAsyncValue } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import type { TableProps } from '../game';
import { Tabletop } from '../tabletop';

type Props = TableProps & { onLeave: () => void };

function HindsightTabletop({ table, scene, onLeave, frames }: Props & { frames: Frame[] }) {
  const { standing } = scene;
  const board = boardFor(standing.rules);
  const [tab, setTab] = useState('Log');
  const endOf = (turn: number) => frames.filter((frame) => frame.turn <= turn).slice(-1);
  const positionAt = (turn: number) => positionOf(endOf(turn)[0] as Facts);
  const position = useMemo(() => positionAt(standing.turns_played), [frames]);
  const momentsOf = (turn: number) =>
    [...endOf(turn - 1), ...frames.filter((frame) => frame.turn === turn)].map(positionOf);
  return (
    <Tabletop
      board={board}
      position={position}
      windowKey="hindsight"
      history={{
        key: keyFor(table.membership, 'seen-in-hindsight'),
        isFromStart: true,
        version: '',
        turns: standing.turns_played,
        turnWord: standing.turn_word,
        positionAt: async (turn) => positionAt(turn),
        clipsOf: (turn) => board.hindsightClips?.(momentsOf(turn)) ?? [],
      }}
      header={(
        <>
          <button type="button" class="quiet" aria-label="Leave the replay" onClick={onLeave}>
            <Icon name="back" />
          </button>
          <div class="heading">
            <h1>{standing.title}</h1>
            <p>From the start · <strong>The fog is lifted</strong></p>
          </div>
        </>
      )}
      tabs={[]}
      tab={tab}
      setTab={setTab}
    />
  );
}

export function Hindsight(props: Props) {
  const { value: frames, fault } = useAsyncValue(async () => props.table.ledger.hindsight(), []);
  if (frames) return <HindsightTabletop {...props} frames={frames} />;
  return (
    <Page title={props.scene.standing.title}>
      {fault ? <ErrorMessage text={fault} /> : <p role="status">Playing it all again…</p>}
      <button type="button" onClick={props.onLeave}>Back</button>
    </Page>
  );
}
