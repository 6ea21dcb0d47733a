// A war's battles, each as a position that the Full Thrust board can show.
import type { Position } from '../../board';
import { call } from '../../core/engine';
import { type Facts, positionOf } from '../../core/rules';
import type { View as BattleView } from '../../full_thrust/view';
import type { View } from '../view';

export type Battle = Position<BattleView> & { system: string };

// Stands for a seat of the campaign that has no part in a battle.
const ABSENT_SEAT = {
  due: false,
  score: 0,
  standing: { allocate: 'ask', defend: 'ask', fire: 'ask' },
} as const;

// A cache, which is safe because a view is never modified.
const known = new WeakMap<View, Battle[]>();

function read({ view, facts }: Position<View>): Battle[] {
  if (view.battles.length + view.fought.length === 0) return [];
  const { battles } = call<{ battles: (Facts & { system: string })[] }>('battle_facts', facts);
  return battles.map(({ system, ...own }) => {
    const battle = positionOf(own) as Position<BattleView>;
    // List the campaign's seats in the campaign's order, so that each keeps its colour and shape.
    const seats = view.seats.map(({ name, team }) =>
      battle.view.seats.find((seat) => seat.name === name) ?? { ...ABSENT_SEAT, name, team });
    // Drop the battle's briefing and score: the campaign has its own, and is not won on points.
    const story = battle.report.story
      .filter(({ heading, form }) => form !== 'prose' && !heading.endsWith('final score'));
    return {
      ...battle,
      system,
      view: { ...battle.view, seats },
      report: { ...battle.report, story },
    };
  });
}

/** The battles that are under way, and those that have ended since the last orders. */
export function battlesOf(position: Position<View>): Battle[] {
  const battles = known.get(position.view) ?? read(position);
  known.set(position.view, battles);
  return battles;
}
