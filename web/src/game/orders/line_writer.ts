// Rewriting a draft from a board's controls, so that it holds only lines that the rules accept.
import { useState } from 'preact/hooks';
import type { Draft } from '../../board';
import type { Checked, Remark } from '../../core/rules';
import { messageOf } from '../../ui/controls';

export interface LineWriter {
  /** Why the last change was refused. It lasts until the draft changes. */
  refusal?: string;
  /** Sets `refusal` from a fault, or clears it if there is none. */
  setRefusal: (fault?: Remark) => void;
  /** Replaces every order. Faulty lines are dropped, such as one that needed a removed order. */
  rewrite: (lines: string[]) => void;
}

export function useLineWriter(check: (orders: string) => Checked, draft?: Draft): LineWriter {
  const [refused, setRefused] = useState<{ text?: string; why?: string }>({});
  const text = draft?.text;
  return {
    refusal: refused.text === text ? refused.why : undefined,
    setRefusal: (fault) => setRefused({ text, why: fault && messageOf(fault.message) }),
    rewrite(lines) {
      const faulty = new Set(check(lines.join('\n')).faults.map(({ line }) => line));
      draft?.write(lines.filter((_, index) => !faulty.has(index + 1)).join('\n'), () => true);
    },
  };
}
