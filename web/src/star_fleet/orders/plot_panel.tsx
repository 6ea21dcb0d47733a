// One ship's orders for a plot or a break.
import { useEffect, useRef } from 'preact/hooks';
import type { PlayProps } from '../../board';
import { Chip } from '../../ui/controls';
import type { PlotAdvice } from '../advice';
import type { Stretch } from './direct_odds';
import { Helm } from './helm';
import type { Place } from '../../map/hexes';
import { Menu } from './menu';
import { OrderBuilder } from './order_builder';
import { Bearings, DirectOdds, Strikes } from './odds_tables';
import type { PlotWriter } from './plot_writer';
import { recipesFor, type Sketch, startSketch } from './templates';
import { aheadOf, closeUpOf } from '../map/tap_targets';
import { RemoveButton, within } from './timing';
import type { Ship, View } from '../view';

interface Props {
  position: PlayProps<View>;
  ship: Ship;
  advice: PlotAdvice;
  /** Where the path ends, as far as it is plotted. */
  tip: Place;
  writer: PlotWriter;
  sketch?: Sketch;
  onSketch: (sketch?: Sketch) => void;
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
  const { position: { view, check, lookAt }, ship, advice, tip, writer, sketch, onSketch } = props;
  const recipes = recipesFor(advice, ship, view.window === 'break');
  const rarer = recipes.filter(({ isCommon }) => !isCommon);
  const start = (title: string, changes?: Partial<Sketch>) => {
    const recipe = recipes.find((each) => each.title === title);
    onSketch(recipe && { ...startSketch(recipe, advice), ...changes });
  };
  const fireAlong = ({ tubes, range, shot: { weapon, reserve } }: Stretch) => {
    const timing = { conditions: [within(range)] };
    if (reserve) start('Spend reserve power', { reserve: { to: weapon, amount: reserve }, timing });
    else start('Fire directly', { weapons: tubes, timing });
  };
  const isCourse = ['pursue', 'evade'].includes(sketch?.recipe.verb ?? '');
  const faultIn = (line: string) => {
    const others = advice.orders.filter((order) => !(isCourse && order.is_course));
    return check([...others.map((order) => order.line), line].join('\n')).faults[0]?.message;
  };
  const add = (line: string) => {
    (isCourse ? writer.setCourse : writer.add)(line);
    onSketch();
  };
  // The map follows a path as it is plotted, but is left alone until then.
  const followed = useRef(tip);
  useEffect(() => {
    if (followed.current !== tip) lookAt(aheadOf(tip));
  }, [tip.column, tip.row, tip.facing]);
  return (
    <>
      <Helm
        ship={ship.name}
        advice={advice}
        enemies={advice.targets.filter((name) => view.ships.some((each) => each.name === name))}
        setCourse={writer.setCourse}
        onTarget={props.onTarget}
        onZoom={() => lookAt(closeUpOf(tip))}
      />
      <Strikes ship={ship.name} advice={advice} />
      <h3>Orders</h3>
      <GivenOrders {...props} />
      <div class="chips" role="group" aria-label="New order">
        {recipes.filter(({ isCommon }) => isCommon).map(({ title }) => (
          <Chip pressed={sketch?.recipe.title === title} onClick={() => start(title)}>{title}</Chip>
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
      {sketch && (
        <OrderBuilder
          ship={ship}
          advice={advice}
          sketch={sketch}
          now={view.impulse}
          faultIn={faultIn}
          onChange={onSketch}
          onAdd={add}
        />
      )}
      <DirectOdds advice={advice} onPick={fireAlong} />
      <Bearings advice={advice} />
    </>
  );
}
