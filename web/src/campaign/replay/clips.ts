// A week's story, cut into clips on the star map and in its battles.
import type { Clip, Position } from '../../board';
import type { Passage } from '../../core/rules';
import { battlesOf } from '../battles/battles';
import type { View } from '../view';
import { battleClips } from './battle_clips';
import { movesClip, weekEndClip } from './map_clips';

const LINES_TO_A_CAPTION = 2;

const captions = (lines: string[]) => lines.flatMap((_, index) =>
  (index % LINES_TO_A_CAPTION ? [] : [lines.slice(index, index + LINES_TO_A_CAPTION)]));

export function clips(before: Position<View>, after: Position<View>, story: Passage[]): Clip[] {
  const battles = battlesOf(after);
  const battleOf = (passage?: Passage) =>
    battles.find(({ system }) => passage?.heading.startsWith(`${system}, turn `));
  return story.flatMap((passage, index) => {
    const { heading, lines } = passage;
    const battle = battleOf(passage);
    if (battle) return battle === battleOf(story[index - 1]) ? [] : battleClips(battle);
    const isOpening = heading.endsWith('orders and moves');
    return captions(lines).map((some, place) => {
      const words = { heading, lines: some };
      const clip = (isOpening ? movesClip : weekEndClip)(words, before.view, after.view);
      // Forces move in the first clip only, however many captions follow.
      return place === 0 ? clip : { ...clip, draw: () => clip.draw(1) };
    });
  });
}
