// The Log tab, with each turn's story in words, and the replay's controls.
import { useEffect, useRef } from 'preact/hooks';
import type { Passage } from '../../core/rules';
import { ErrorMessage } from '../../ui/components';
import { Icon } from '../../ui/icon';
import type { Replay } from './replay';

export function Passages({ passages }: { passages: Passage[] }) {
  return passages.map(({ heading, lines }) => (
    <section>
      {heading && <h3>{heading}</h3>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </section>
  ));
}

export function ReplayBar({ replay }: { replay: Replay }) {
  if (replay.turns === 0) return null;
  const isBack = replay.place < replay.turns || replay.isPlaying;
  const offersUnseen = replay.hasUnseen && !isBack;
  return (
    <div class="reel">
      <button
        type="button"
        class={offersUnseen ? 'primary' : 'quiet'}
        aria-label={replay.isPlaying ? 'Pause' : offersUnseen ? undefined : 'Replay'}
        onClick={replay.isPlaying ? replay.pause : replay.play}
      >
        <Icon name={replay.isPlaying ? 'pause' : 'play'} />
        {offersUnseen && ' Since you last looked'}
      </button>
      <input
        type="range"
        aria-label="Moment of the game"
        aria-valuetext={replay.now?.clip.heading ?? 'Now'}
        min={0}
        max={replay.turns}
        step={0.02}
        value={replay.place}
        onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
      />
      {isBack && (
        <button type="button" onClick={replay.stop}>
          <Icon name="skip" /> Now
        </button>
      )}
    </div>
  );
}

export function Log({ replay, briefing }: { replay: Replay; briefing: Passage[] }) {
  const current = useRef<HTMLButtonElement>(null);
  useEffect(
    () => current.current?.scrollIntoView({ block: 'nearest' }),
    [replay.now?.index, replay.turn],
  );
  if (replay.turns === 0) return <Passages passages={briefing} />;
  const turnTo = (turn: number) => replay.seek(turn - 0.001);
  return (
    <>
      <div class="row log-turns">
        <button type="button" disabled={replay.turn <= 1} onClick={() => turnTo(replay.turn - 1)}>
          Earlier
        </button>
        <strong>{replay.turnName}</strong>
        <button
          type="button"
          disabled={replay.turn >= replay.turns}
          onClick={() => turnTo(replay.turn + 1)}
        >
          Later
        </button>
      </div>
      <ErrorMessage text={replay.fault} />
      {replay.clips?.map(({ heading, lines }, index, all) => {
        const isCurrent = index === replay.now?.index;
        const earlier = all
          .slice(0, index)
          .filter((each) => each.lines.length > 0)
          .at(-1);
        return (
          lines.length > 0 && (
            <>
              {heading !== earlier?.heading && <h3>{heading}</h3>}
              <button
                type="button"
                class="log-line"
                ref={isCurrent ? current : null}
                aria-current={isCurrent}
                onClick={() => replay.showClip(index)}
              >
                {lines.map((line) => (
                  <span class={line.startsWith(' ') ? 'under' : ''}>{line}</span>
                ))}
              </button>
            </>
          )
        );
      })}
      <details>
        <summary>Briefing</summary>
        <Passages passages={briefing} />
      </details>
    </>
  );
}
