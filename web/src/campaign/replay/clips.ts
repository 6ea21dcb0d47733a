// A week's story, cut into moments on the star map and in its battles.
import type { Beat, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { battlesOf } from '../battles/battles';
import type { View } from '../view';
import { battleBeats } from './battle_clips';
import { movesBeat, reckoningBeat } from './map_clips';

const LINES_TO_A_CAPTION = 2;

const captions = (lines: string[]) => lines.flatMap((_, index) =>
  (index % LINES_TO_A_CAPTION ? [] : [lines.slice(index, index + LINES_TO_A_CAPTION)]));

export function beats(before: Position<View>, after: Position<View>, story: Passage[]): Beat[] {
  const battles = battlesOf(after);
  const battleOf = (passage?: Passage) =>
    battles.find(({ system }) => passage?.heading.startsWith(`${system}, turn `));
  return story.flatMap((passage, index) => {
    const { heading, lines } = passage;
    const battle = battleOf(passage);
    if (battle) return battle === battleOf(story[index - 1]) ? [] : battleBeats(battle);
    const isOpening = heading.endsWith('orders and moves');
    return captions(lines).map((some, place) => {
      const words = { heading, lines: some };
      const beat = (isOpening ? movesBeat : reckoningBeat)(words, before.view, after.view);
      // Forces move just once, however long the telling takes.
      return place === 0 ? beat : { ...beat, draw: () => beat.draw(1) };
    });
  });
}
