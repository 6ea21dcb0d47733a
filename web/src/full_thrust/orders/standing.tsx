// Which windows the player would rather not be asked about.
import { Chip } from '../../ui/controls';
import type { Desk } from './desk';

export function Standing({ desk }: { desk: Desk }) {
  const { seats, seat } = desk.view;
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
          const wanted = desk.orderIn('', window)?.line.split(' ').at(-1) ?? setting;
          const other = wanted === 'auto' ? 'ask' : 'auto';
          const orders = other === setting ? [] : [`standing ${window} ${other}`];
          const toggle = () => desk.fill('', window, ...orders);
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
