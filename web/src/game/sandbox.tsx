// A copy of the present position, played on with practice dice. Nothing of it leaves the page.
import type { ComponentChildren } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { boardFor } from '../boards';
import { call } from '../core/engine';
import { saveStored } from '../core/storage';
import { positionOf } from '../core/rules';
import { momentText } from '../core/standing';
import type { GameSnapshot } from '../core/table';
import { Emblem, sideOf } from '../map/pieces';
import { Notice } from '../ui/components';
import { Chip } from '../ui/controls';
import { Icon } from '../ui/icon';
import { joinOrders, orderLines } from './orders/draft';
import { Tabletop } from './tabletop';

/** The sandbox's game, as the engine returns it and takes it back. */
interface SandboxGame {
  state: string;
  kept: object[];
  due: string[];
  facts: string[];
}

/** One entry in the sandbox's undo stack. */
interface Frame {
  game: SandboxGame;
  /** The turn of the window whose closing led to this frame. */
  turn: number;
  /** Each seat's orders for the window that is open in this frame. */
  orders: string[];
}

interface Props {
  alarms: ComponentChildren;
  scene: GameSnapshot;
  seat: string | null;
  orders: string;
  /** Takes orders that were tried here into the real game. */
  onUse?: (orders: string) => void;
  onLeave: () => void;
}

const SEEN = 'sandbox-seen';

export function Sandbox({
  alarms,
  scene,
  seat: realSeat,
  orders: realOrders,
  onUse,
  onLeave,
}: Props) {
  // Keep the scene that the sandbox began from, since the real game may move on meanwhile.
  const [{ standing, facts: realFacts, position: real }] = useState(scene);
  const seats = standing.seats.map(({ name }) => name);
  const realIndex = Math.max(0, seats.indexOf(realSeat ?? ''));
  const [frames, setFrames] = useState((): Frame[] => {
    saveStored(SEEN, { turn: 0 });
    const game = call<SandboxGame>('imagine', { ...realFacts, seats });
    return [
      {
        game,
        turn: standing.turn,
        orders: seats.map((name) => (name === realSeat ? realOrders : '')),
      },
    ];
  });
  const [index, setIndex] = useState(realIndex);
  const [tab, setTab] = useState('Orders');
  const frame = frames.at(-1) as Frame;
  const factsIn = ({ game }: Frame, of = index) => ({ ...realFacts, facts: game.facts[of] ?? '' });
  const position = useMemo(() => positionOf(factsIn(frame)), [frame.game, index]);
  const setText = useCallback(
    (text: string) =>
      setFrames((all) =>
        all.map((each) =>
          each === all.at(-1)
            ? { ...each, orders: each.orders.map((old, of) => (of === index ? text : old)) }
            : each,
        ),
      ),
    [index],
  );

  const resolve = () => {
    const request = { ...realFacts, ...frame.game, seats, orders: frame.orders };
    const game = call<SandboxGame>('play', request);
    setFrames([...frames, { game, turn: position.view.turn, orders: seats.map(() => '') }]);
  };
  const askBot = () =>
    setText(
      joinOrders(
        orderLines(position.check(call<{ orders: string }>('bot', factsIn(frame)).orders).orders),
      ),
    );
  // The replay counts turns from where the sandbox began.
  const played = frames.slice(1);
  const turnOf = ({ turn }: Frame) => turn - standing.turn + 1;
  const positionAt = async (turn: number) => {
    const found = played.filter((each) => turnOf(each) <= turn).at(-1) ?? frames[0] ?? frame;
    return found === frame ? position : positionOf(factsIn(found));
  };
  const isDue = frame.game.due.includes(seats[index] ?? '');
  const first = frames[0]?.orders[realIndex] ?? '';
  const mayUse = onUse && scene.position === real && first.trim() !== '' && first !== realOrders;
  const { view } = position;
  const when = `${standing.turn_word} ${view.turn}`;
  const moment
    = view.result?.text ?? momentText({ time: String(view.turn), when, window: view.window });

  return (
    <Tabletop
      board={boardFor(standing.rules)}
      position={position}
      windowKey={`${frames.length}/${index}`}
      history={{
        key: SEEN,
        mayGoBack: true,
        version: String(index),
        turns: played.length > 0 ? turnOf(frame) : 0,
        firstTurn: standing.turn,
        turnWord: standing.turn_word,
        positionAt,
      }}
      header={(
        <>
          <button type="button" class="quiet" aria-label="Leave the sandbox" onClick={onLeave}>
            <Icon name="back" />
          </button>
          <div class="heading">
            <h1>Sandbox</h1>
            <p role="status">
              {moment} · <strong>Practice dice</strong>
            </p>
          </div>
          {mayUse && (
            <button
              type="button"
              onClick={() => {
                onUse(first);
                onLeave();
              }}
            >
              Use my orders
            </button>
          )}
        </>
      )}
      notices={(
        <div class="chips" role="group" aria-label="Side to play">
          {seats.map((name, of) => (
            <Chip pressed={of === index} onClick={() => setIndex(of)}>
              <Emblem side={sideOf(standing.seats, name)} /> {name}
              {frame.game.due.includes(name) ? '' : ' (not due)'}
            </Chip>
          ))}
          {isDue && <Chip onClick={askBot}>Ask the bot</Chip>}
        </div>
      )}
      writing={isDue ? { text: frame.orders[index] ?? '', setText } : undefined}
      footer={(
        <div class="send">
          <p>What you cannot see is only guessed.</p>
          <button
            type="button"
            disabled={frames.length < 2}
            onClick={() => setFrames(frames.slice(0, -1))}
          >
            Undo
          </button>
          <button
            type="button"
            class="primary"
            disabled={frame.game.due.length === 0}
            onClick={resolve}
          >
            Resolve
          </button>
        </div>
      )}
      alarms={(
        <>
          {alarms}
          {scene.position !== real && <Notice>The real game has moved on.</Notice>}
        </>
      )}
      tabs={[]}
      tab={tab}
      setTab={setTab}
    />
  );
}
