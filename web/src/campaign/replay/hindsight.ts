// A week's clips with the fog lifted: what every seat did, and each battle turn by turn.
import type { Clip, Position } from '../../board';
import { listText } from '../../core/words';
import { battlesOf } from '../battles/battles';
import { type GameEvent, powersOf, type View } from '../view';
import { battleClips } from './battle_clips';
import { movesClip, weekEndClip } from './map_clips';

// Wording by event type. An event's own text will not do, since it is addressed to its seat, and
// both sides have an event for anything that they share.
type Sentences = Record<string, (dispatch: GameEvent) => string>;

const OPENING: Sentences = {
  'design': ({ name }) => `designs the ${name} class`,
  'build': ({ name, detail, system }) => `orders ${name}, ${detail} class, at ${system}`,
  'cancel': ({ name }) => `cancels ${name}`,
  'scuttle': ({ name }) => `scuttles ${name}`,
  'give': ({ seat, count }) => `gives ${count} points to ${seat}`,
  'truce-offered': ({ seat }) => `is offered a truce by ${seat}`,
  'truce': ({ seat }) => `begins a truce with ${seat}`,
  'war': ({ seat }) => `has a last week of truce with ${seat}`,
  'depart': ({ name, system }) => `sends ${name} toward ${system}`,
  'arrive': ({ name, system }) => `brings ${name} to ${system}`,
  'withdraw': ({ name, system }) => `withdraws ${name} toward ${system}`,
};

const CLOSING: Sentences = {
  'ship-lost': ({ name, system }) => `loses ${name} at ${system}`,
  'prize': ({ name, seat }) => `takes ${name} as a prize from ${seat}`,
  'system-taken': ({ system, seat }) => `takes ${system}${seat ? ` from ${seat}` : ''}`,
  'build-lost': ({ name, system }) => `loses ${name} on the slips at ${system}`,
  'ship-built': ({ name, system }) => `finishes ${name} at ${system}`,
};

function eventSentences(view: View, sentences: Sentences): string[] {
  return powersOf(view).flatMap(({ name, events }) => events
    .flatMap((event) => sentences[event.type]?.(event) ?? [])
    .map((deed) => `${name} ${deed}.`));
}

function battleSentences({ fought, battles }: View): string[] {
  return [...fought, ...battles].map(({ system, seats }) =>
    `Battle is joined at ${system}: ${listText(seats.map(({ name }) => name))}.`);
}

function incomeSentences(view: View): string[] {
  const incomes = powersOf(view).flatMap(({ name, events }) =>
    events.filter(({ type }) => type === 'income').map(({ count }) => `${name} ${count}`));
  return incomes.length > 0 ? [`Income: ${incomes.join(', ')}.`] : [];
}

/** Joins a battle turn's clips into one quick clip, so that battles do not swamp the replay. */
function condensed(clips: Clip[]): Clip[] {
  const [first] = clips;
  if (!first) return [];
  return [{
    heading: first.heading.replace(/, [^,]*$/, ''),
    lines: clips.flatMap(({ lines }) => lines),
    viewport: first.viewport,
    duration: Math.min(5000, 1000 + 300 * clips.length),
    draw(progress) {
      const index = Math.min(clips.length - 1, Math.floor(progress * clips.length));
      return clips[index]?.draw(progress * clips.length - index);
    },
  }];
}

export function hindsightClips(positions: Position<View>[]): Clip[] {
  const [start, moved] = positions;
  const end = positions.at(-1);
  if (!start || !moved || !end) return [];
  // A battle that has ended is still there in later positions, with the same last turn.
  const fighting = battlesOf(end).flatMap(({ system }) => {
    const turns = positions.slice(1).flatMap(battlesOf).filter((each) => each.system === system)
      .map((battle) => [battle.report.story[0]?.heading, battle] as const);
    return [...new Map(turns).values()].flatMap((battle) => condensed(battleClips(battle)));
  });
  const words = (part: string, lines: string[]) =>
    ({ heading: `Week ${start.view.turn}, ${part}`, lines });
  const opening = [...eventSentences(end.view, OPENING), ...battleSentences(end.view)];
  const closing = eventSentences(end.view, CLOSING)
    .concat(incomeSentences(end.view), end.view.result?.text ?? []);
  return [
    movesClip(
      words('orders and moves', opening.length > 0 ? opening : ['Nothing changes course.']),
      start.view,
      moved.view,
    ),
    ...fighting,
    ...(closing.length > 0
      ? [weekEndClip(words('the reckoning', closing), start.view, end.view)]
      : []),
  ];
}
