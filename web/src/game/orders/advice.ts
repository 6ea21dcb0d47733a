// Asking a ruleset's `advise` about a draft, from a component.
import { useMemo } from 'preact/hooks';
import type { Position } from '../../board';

/** What a question needs: the position, and the draft that the answer should allow for. */
export interface Adviser<View> extends Pick<Position<View>, 'view' | 'advise'> {
  text?: string;
}

/** Asks the rules again only when the view, the draft or the question changes. */
export function useAnswer<Answer>({ view, advise, text }: Adviser<unknown>, question: object) {
  return useMemo(() => advise<Answer>(question, text), [view, text, JSON.stringify(question)]);
}
