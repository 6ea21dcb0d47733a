// Standing orders: the windows that the player would rather not be asked about.
import type { Draft } from '../../board';
import { Chip } from '../../ui/controls';
import type { View } from '../view';

export function Standing({ view: { seats, seat }, draft }: { view: View; draft: Draft }) {
  const settings = Object.entries(seats.find(({ name }) => name === seat)?.standing ?? {});
  return (
    <details>
      <summary>Standing orders</summary>
      <p class="faint">
        A window on auto does not wait for you. Your early orders count, or else the usual ones.
        Everyone can see these settings.
      </p>
      <div class="chips">
        {settings.map(([window, setting]) => {
          const isIts = (line: string) => line.startsWith(`standing ${window} `);
          const wanted = draft.lines.find(isIts)?.split(' ').at(-1) ?? setting;
          const other = wanted === 'auto' ? 'ask' : 'auto';
          const order = other === setting ? '' : `standing ${window} ${other}`;
          const toggle = () => draft.write(order, isIts);
          return (
            <Chip key={window} pressed={wanted === 'auto'} onClick={toggle}>
              Auto {window}
            </Chip>
          );
        })}
      </div>
    </details>
  );
}
