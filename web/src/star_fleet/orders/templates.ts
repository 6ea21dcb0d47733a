// Templates for the kinds of order that a ship can be given, and the text of an order made from
// one.
import { capitalised } from '../../core/words';
import type { PlotAdvice } from '../advice';
import type { Ship } from '../view';
import { phrase } from '../words';
import { type Timing, timingText, within } from './timing';

export interface OrderTemplate {
  title: string;
  verb: string;
  manner?: string;
  isCommon?: boolean;
  /** The weapons to choose among, if the order takes any. */
  weapons?: string[];
  targets?: string[];
  /** The word that goes before the order's target. */
  link?: 'at' | 'against';
  /** The timing that a new order starts with. Absent if the order cannot wait. */
  timing?: Timing;
}

/** An order that is being built. */
export interface PendingOrder {
  template: OrderTemplate;
  weapons: string[];
  target?: string;
  reserve?: { to: string; amount: number };
  timing?: Timing;
}

const TITLES: Record<string, string> = {
  'launch pseudo': 'Launch a pseudo-plasma',
  'fire as ph-3': 'Fire phasers as ph-3',
  'TL': 'Turn left later',
  'TR': 'Turn right later',
  'SL': 'Slip left later',
  'SR': 'Slip right later',
  'cloak on with ecm': 'Cloak on, trusting to ECM',
  'weasel': 'Launch the wild weasel',
  'stop': 'Emergency stop',
};

const titleOf = (words: string) => TITLES[words] ?? capitalised(words);

function usualTiming(verb: string): Timing {
  if (verb === 'weasel') return { conditions: [within(2, 'plasma')] };
  return { conditions: ['break', 'TL', 'TR', 'SL', 'SR'].includes(verb) ? [within(12)] : [] };
}

export function templatesFor(advice: PlotAdvice, ship: Ship, isBreak: boolean): OrderTemplate[] {
  const { attacks, actions, reserves, targets } = advice;
  const weapons = ship.weapons.filter(({ destroyed }) => !destroyed).map(({ id }) => id);
  const action = (verb: string): OrderTemplate => ({
    title: titleOf(verb),
    verb,
    isCommon: ['break', 'cloak on', 'cloak off', 'erratic on', 'weasel'].includes(verb),
    targets,
    link: 'against',
    timing: usualTiming(verb),
  });
  return [
    ...attacks.map((attack): OrderTemplate => ({
      ...attack,
      title: titleOf(phrase([attack.verb, attack.manner])),
      isCommon: ['', 'directly'].includes(attack.manner),
      link: 'at',
      timing: { conditions: [within(attack.verb === 'launch' ? 10 : 5)] },
    })),
    ...actions.map(action),
    ...reserves.length > 0 ? [{ ...action('reserve'), title: 'Spend reserve power' }] : [],
    { title: 'Pursue something else', verb: 'pursue', targets },
    { title: 'Evade something else', verb: 'evade', targets },
    { title: 'Hold fire', verb: 'hold', weapons },
    { title: 'Rank weapons to lose first', verb: 'lose', weapons },
    ...isBreak ? [{ title: 'Clear the earlier plot', verb: 'clear' }] : [],
  ];
}

export function startOrder(template: OrderTemplate, advice: PlotAdvice): PendingOrder {
  const { target, reserves: [first] } = advice;
  const { verb, weapons = [], link, targets, timing } = template;
  const isVolley = verb === 'hold' || (verb === 'fire' && template.manner !== 'directly');
  const reserve = first && { to: first.to, amount: first.amounts[0] ?? 1 };
  return {
    template,
    weapons: isVolley ? weapons : weapons.slice(0, verb === 'lose' ? 0 : 1),
    target: targets && link !== 'against' ? target ?? targets[0] : undefined,
    reserve: verb === 'reserve' ? reserve : undefined,
    timing,
  };
}

export function orderText(pending: PendingOrder, { tests }: PlotAdvice): string {
  const { template, weapons, target, reserve, timing } = pending;
  return phrase([
    template.verb,
    weapons.join(' '),
    template.manner,
    reserve && `${reserve.amount} to ${reserve.to}`,
    target && phrase([template.link, target]),
    timing && timingText(timing, tests),
  ]);
}
