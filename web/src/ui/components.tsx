// Larger components that several screens share.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { ignoreSecondTap } from './controls';

export function ErrorMessage({ text }: { text?: string }) {
  return text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

export function Notice({ isAlert, children }: { isAlert?: boolean; children: ComponentChildren }) {
  return (
    <div
      class={`card notice ${isAlert ? 'grave' : ''}`}
      role={isAlert ? 'alert' : 'status'}
      onClickCapture={ignoreSecondTap}
    >
      {children}
    </div>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      {label}
      {children}
    </label>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The same link as a QR code"
      shape-rendering="crispEdges"
    >
      <path d={dots.join('')} />
    </svg>
  );
}

/** A link to pass on. Plain http has no clipboard call, so it is copied the old way. */
export function ShareLink({
  link,
  startsAsCode = false,
}: {
  link: string;
  startsAsCode?: boolean;
}) {
  const [showsCode, setShowsCode] = useState(startsAsCode);
  const [isCopied, setCopied] = useState(false);
  const copy = (event: Event) => {
    const text = (event.currentTarget as Element).closest('.shareable')?.firstElementChild;
    if (text) getSelection()?.selectAllChildren(text);
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="shareable">
      <p class="code">{link}</p>
      <div class="chips">
        <button type="button" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        <button type="button" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          QR code
        </button>
      </div>
      {showsCode && <QrCode text={link} />}
    </div>
  );
}

/** A button for something that cannot be undone, which asks for a second tap. */
export function ConfirmButton({
  label,
  question,
  onConfirm,
}: {
  label: string;
  question: string;
  onConfirm: () => void;
}) {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) {
    return (
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
    );
  }
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <span class="chips" role="alert" onClickCapture={ignoreSecondTap}>
      {question}
      <button type="button" class="primary" onClick={confirm}>
        Yes, {label.toLowerCase()}
      </button>
      <button type="button" autofocus onClick={() => setAsking(false)}>
        No
      </button>
    </span>
  );
}

/** A <details> whose contents are not rendered until it is opened. */
export function LazyDetails({ summary, class: className, children }: {
  summary: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
