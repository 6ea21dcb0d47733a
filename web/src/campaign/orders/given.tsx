// Orders that are carried out once, and can be taken back until then.
import type { Order } from '../advice';
import type { Desk } from './draft_editor';

export function Given({ desk, kinds }: { desk: Desk; kinds: Order['kind'][] }) {
  return desk.orders.filter(({ kind }) => kinds.includes(kind)).map((order, index) => {
    const text = order.kind === 'design' ? `${order.subject}: a new design` : order.line;
    return (
      <div key={index} class="row war-given">
        <span>{text} <span class="faint">{order.comment}</span></span>
        <button type="button" aria-label={`Undo ${text}`} onClick={() => desk.remove(order)}>
          Undo
        </button>
      </div>
    );
  });
}
