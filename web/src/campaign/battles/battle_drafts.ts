// A seat sends one set of orders for all its battles. This splits that into a draft for each.
import { useMemo } from 'preact/hooks';
import type { Draft, PlayProps } from '../../board';
import { draftOf, joinOrders, orderLines } from '../../game/orders/draft';
import { useAdvice } from '../advice';
import type { View } from '../view';
import { type Battle, battlesOf } from './battles';

export interface BattleDraft {
  battle: Battle;
  state: 'over' | 'waiting' | 'auto' | 'wanted' | 'ordered';
  /** The battle's share of the orders. Absent when this window has no choice for the seat there. */
  draft?: Draft;
}

export function useBattleDrafts(props: PlayProps<View>): BattleDraft[] {
  const { view, advise, draft: whole } = props;
  const { battles: shares } = useAdvice({ view, advise, text: whole?.text }, 'battles');
  return useMemo(() => {
    const battleDrafts = battlesOf(props).map((battle) => {
      const share = shares.find(({ system }) => system === battle.system);
      return { battle, share, lines: share ? orderLines(battle.check(share.orders).orders) : [] };
    });
    return battleDrafts.map((battleDraft): BattleDraft => {
      const { battle, share, lines } = battleDraft;
      if (battle.view.result) return { battle, state: 'over' };
      if (!whole || !share?.due) return { battle, state: share?.auto ? 'auto' : 'waiting' };
      const setText = (text: string) => {
        const labelled = battleDrafts.flatMap((each) =>
          (each === battleDraft ? orderLines(text) : each.lines)
            .map((line) => `${each.battle.system}/${line}`));
        whole.write(joinOrders(labelled), () => true);
      };
      return {
        battle,
        state: lines.length > 0 ? 'ordered' : share.auto ? 'auto' : 'wanted',
        draft: draftOf(battle, joinOrders(lines), setText),
      };
    });
  }, [shares, whole]);
}
