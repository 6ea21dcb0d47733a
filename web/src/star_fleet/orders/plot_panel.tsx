// One ship's orders for a plot or a break.
import { useEffect, useRef } from 'preact/hooks';
import type { PlayProps } from '../../board';
import type { Place } from '../../map/hexes';
import { Chip } from '../../ui/controls';
import type { PlotAdvice } from '../advice';
import { aheadOf, closeUpOf } from '../map/tap_targets';
import type { Ship, View } from '../view';
import type { Stretch } from './direct_odds';
import { Helm } from './helm';
import { Menu } from './menu';
import { Bearings, DirectOdds, Strikes } from './odds_tables';
import { OrderBuilder } from './order_builder';
import type { PlotWriter } from './plot_writer';
import { type PendingOrder, startOrder, templatesFor } from './templates';
import { RemoveButton, within } from './timing';

interface Props {
  position: PlayProps<View>;
  ship: Ship;
  advice: PlotAdvice;
  /** Where the path ends, as far as it is plotted. */
  pathEnd: Place;
  writer: PlotWriter;
  pending?: PendingOrder;
  onPending: (pending?: PendingOrder) => void;
  onTarget: (name: string) => void;
}

function GivenOrders({ position, ship, advice, writer }: Props) {
  const given = advice.orders.filter((order) => order.ship === ship.name || order.ship === null);
  return (
    <ul class="sf-orders" aria-label={`${ship.name}’s orders`}>
      {given.map((order) => (
        <li>
          <code>{order.text}</code>
          <RemoveButton label={`Remove ${order.text}`} onClick={() => writer.remove(order)} />
        </li>
      ))}
      {advice.in_force.map((text) => (
        <li class="faint">
          <code>{text}</code>
          {position.view.window === 'break' ? 'in force' : 'by default'}
        </li>
      ))}
    </ul>
  );
}

export function PlotPanel(props: Props) {
  const { position, ship, advice, pathEnd, writer, pending, onPending } = props;
  const { view, check, lookAt } = position;
  const templates = templatesFor(advice, ship, view.window === 'break');
  const rarer = templates.filter(({ isCommon }) => !isCommon);
  const start = (title: string, changes?: Partial<PendingOrder>) => {
    const template = templates.find((each) => each.title === title);
    onPending(template && { ...startOrder(template, advice), ...changes });
  };
  const fireAlong = ({ tubes, range, shot: { weapon, reserve } }: Stretch) => {
    const timing = { conditions: [within(range)] };
    if (reserve) start('Spend reserve power', { reserve: { to: weapon, amount: reserve }, timing });
    else start('Fire directly', { weapons: tubes, timing });
  };
  const isCourse = ['pursue', 'evade'].includes(pending?.template.verb ?? '');
  const faultIn = (line: string) => {
    const others = advice.orders.filter((order) => !(isCourse && order.is_course));
    return check([...others.map((order) => order.line), line].join('\n')).faults[0]?.message;
  };
  const add = (line: string) => {
    (isCourse ? writer.setCourse : writer.add)(line);
    onPending();
  };
  // The map follows a path as it is plotted, but is left alone until then.
  const followed = useRef(pathEnd);
  useEffect(() => {
    if (followed.current !== pathEnd) lookAt(aheadOf(pathEnd));
  }, [pathEnd.column, pathEnd.row, pathEnd.facing]);
  return (
    <>
      <Helm
        ship={ship.name}
        advice={advice}
        enemies={advice.targets.filter((name) => view.ships.some((each) => each.name === name))}
        setCourse={writer.setCourse}
        onTarget={props.onTarget}
        onZoom={() => lookAt(closeUpOf(pathEnd))}
      />
      <Strikes ship={ship.name} advice={advice} />
      <h3>Orders</h3>
      <GivenOrders {...props} />
      <div class="chips" role="group" aria-label="New order">
        {templates.filter(({ isCommon }) => isCommon).map(({ title }) => (
          <Chip pressed={pending?.template.title === title} onClick={() => start(title)}>
            {title}
          </Chip>
        ))}
        <span class="sf-rarer">
          <Menu
            isBare
            label="Other orders"
            value="Other…"
            items={['Other…', ...rarer.map(({ title }) => title)]}
            onChange={(title) => start(title)}
          />
        </span>
      </div>
      {pending && (
        <OrderBuilder
          ship={ship}
          advice={advice}
          pending={pending}
          now={view.impulse}
          faultIn={faultIn}
          onChange={onPending}
          onAdd={add}
        />
      )}
      <DirectOdds advice={advice} onPick={fireAlong} />
      <Bearings advice={advice} />
    </>
  );
}
