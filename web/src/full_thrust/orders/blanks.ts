// Filling the blanks of an offer, and reading them back from an order.
import type { Offer, Order } from '../advice';
import type { Place } from '../view';
import { fallbacksIn, withFallbacks, withoutFallbacks } from './fallbacks';

export interface Blanks {
  amount?: number;
  point?: Place;
  list?: string[];
  fallbacks?: string[];
}

/** The offer that an order was made from, and what fills its blanks. */
export interface Taken extends Blanks {
  offer: Offer;
}

const BLANK = /\{(amount|point|list)\}/g;
const MATCHERS: Record<string, string> = {
  amount: '[\\d.]+',
  point: '-?[\\d.]+,-?[\\d.]+',
  list: '.+',
};

/** True if a fire order's list is of guns or systems, so that fallback targets can follow it. */
const takesFallbacks = ({ order, list }: Offer) =>
  order.startsWith('fire ') && !list?.between.includes('else');

/**
 * An offer's order text. A missing blank gets the most, the suggested point or the first choice.
 */
export function filled(offer: Offer, blanks: Blanks): string {
  const point = blanks.point ?? offer.point;
  const fillings: Record<string, string> = {
    amount: String(blanks.amount ?? offer.amount?.most),
    point: `${point?.x},${point?.y}`,
    list: (blanks.list ?? offer.list?.choices.slice(0, 1) ?? []).join(offer.list?.between),
  };
  const order = offer.order.replace(BLANK, (_, blank: string) => fillings[blank] ?? '');
  return blanks.fallbacks ? withFallbacks(withoutFallbacks(order), blanks.fallbacks) : order;
}

function readBack(offer: Offer, order: string): Taken | undefined {
  const firstPart = takesFallbacks(offer) ? withoutFallbacks : String;
  const pattern = firstPart(offer.order).replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace(BLANK, (_, blank: string) => `(?<${blank}>${MATCHERS[blank]})`);
  const match = new RegExp(`^${pattern}$`).exec(firstPart(order));
  if (!match) return undefined;
  const { amount, point, list } = match.groups ?? {};
  const [x = 0, y = 0] = point?.split(',').map(Number) ?? [];
  return {
    offer,
    fallbacks: takesFallbacks(offer) ? fallbacksIn(order) : undefined,
    amount: amount ? Number(amount) : undefined,
    point: point ? { x, y } : undefined,
    list: list && offer.list
      ? offer.list.most === 1 ? [list] : list.split(offer.list.between)
      : undefined,
  };
}

/** Finds the offer that an order matches, whether the player pointed at it or typed it. */
export function takenAmong(offers: Offer[], order: Order | undefined): Taken | undefined {
  const text = order?.line.slice(`${order.unit}: `.length) ?? '';
  return offers.map((offer) => readBack(offer, text)).find(Boolean);
}
