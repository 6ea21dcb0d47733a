// What this device has checked of the ledger, which explains the header's badge.
import { recordsOf } from '../../core/storage';
import { UNTRUSTED } from '../../core/ledger';
import type { Table } from '../../core/table';
import { download } from '../../ui/browser';
import { ErrorMessage } from '../../ui/components';
import { useAsyncValue } from '../../ui/hooks';
import { AuditFinding } from '../audit_finding';
import type { TableProps } from '../game';

/**
 * Buttons that export the browser's own copies, so they work if the server is gone or untrusted.
 */
export function Exports({ table }: { table: Table }) {
  const { game } = table.membership;
  const changes = [table.scene?.standing, table.trouble];
  const records = useAsyncValue(() => recordsOf(game), changes).value;
  const saving = (label: string, name: string, lines: string[] = []) =>
    lines.length > 0 && (
      <button
        type="button"
        onClick={() => download(`${game.slice(0, 8)}-${name}.jsonl`, `${lines.join('\n')}\n`)}
      >
        {label}
      </button>
    );
  return (
    <div class="chips">
      {saving('Export the ledger', 'ledger', records?.lines)}
      {saving(
        'Export my receipts',
        'receipts',
        records?.receipts.map((receipt) => JSON.stringify(receipt)),
      )}
      {saving('Export what a restore left out', 'abandoned', records?.abandoned)}
      {saving('Export the proof of two histories', 'fork', records?.fork)}
    </div>
  );
}

function Finding({ table, scene }: TableProps) {
  if (table.trouble?.code === UNTRUSTED) {
    return <p class="faint">This device has stopped at the last entry that it could check.</p>;
  }
  if (scene.audit) return <AuditFinding table={table} scene={scene} />;
  return (
    <p class="faint">
      This device has checked all {table.ledger.lines.length} signed entries, and that what you are
      shown is what they vouch for. When the game ends it will play every step again.
    </p>
  );
}

export function LedgerCheck({ table, scene }: TableProps) {
  return (
    <>
      <h3>The ledger</h3>
      <Finding table={table} scene={scene} />
      <ErrorMessage text={table.doubt} />
      {scene.standing.news.map((line) => (
        <p class="faint">{line}</p>
      ))}
      <Exports table={table} />
    </>
  );
}
