// The text box for orders, with the faults and warnings that the rules find in them.
import type { Draft } from '../../board';
import type { Remark, Report } from '../../core/rules';
import { messageOf } from '../../ui/controls';

const MOST_SHOWN = 5;

function Remarks({ remarks, kind }: { remarks: Remark[]; kind: string }) {
  const more = remarks.length - MOST_SHOWN;
  return (
    <>
      {remarks.slice(0, MOST_SHOWN).map(({ line, message }) => (
        <li class={kind}>
          {line ? `Line ${line}: ` : ''}
          {messageOf(message)}
        </li>
      ))}
      {more > 0 && <li class={kind}>And {more} more.</li>}
    </>
  );
}

interface Props {
  draft: Draft;
  report: Report;
  setText: (text: string) => void;
}

export function OrderText({ draft: { text, checked }, report, setText }: Props) {
  const example = report.orders?.replace(/^\[.*\]\n/, '') ?? '';
  return (
    <section class="order-text">
      <label>
        <h3>Your orders</h3>
        <textarea
          aria-label="Your orders"
          rows={Math.min(12, Math.max(3, text.split('\n').length))}
          value={text}
          placeholder="Point at the map, or type here."
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <ul class="remarks" aria-live="polite">
        <Remarks remarks={checked.faults} kind="fault" />
        <Remarks remarks={checked.warnings} kind="warning" />
      </ul>
      <details>
        <summary>{checked.orders ? 'As the referee reads them' : 'What could I type?'}</summary>
        <pre class="code">{checked.orders || example}</pre>
      </details>
    </section>
  );
}
