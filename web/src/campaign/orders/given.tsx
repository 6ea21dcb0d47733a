// The draft's one-off orders, such as gifts and detachments, each with a button to undo it.
import type { Order } from '../advice';
import type { DraftEditor } from './draft_editor';

export function GivenOrders({ editor, kinds }: { editor: DraftEditor; kinds: Order['kind'][] }) {
  return editor.orders.filter(({ kind }) => kinds.includes(kind)).map((order, index) => {
    const text = order.kind === 'design' ? `${order.subject}: a new design` : order.line;
    return (
      <div key={index} class="row war-given">
        <span>{text} <span class="faint">{order.comment}</span></span>
        <button type="button" aria-label={`Undo ${text}`} onClick={() => editor.remove(order)}>
          Undo
        </button>
      </div>
    );
  });
}
