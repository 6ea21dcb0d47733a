// Preact hooks that every screen shares.
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadStored, saveStored } from '../core/storage';
import { messageOf } from './controls';

/** Like useState, but kept in localStorage, and so the same in every tab and after a reload. */
export function useStored<Value>(key: string, fallback: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  useEffect(() => {
    const hear = (event: StorageEvent) => event.key === key && redraw({});
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }, [key]);
  return [
    loadStored<Value>(key) ?? fallback,
    (value) => {
      saveStored(key, value);
      redraw({});
    },
  ];
}

/** Runs what a button or a form starts, and tracks whether it is under way or has failed. */
export interface AsyncAction {
  isBusy: boolean;
  /** What went wrong the last time, as a sentence. */
  fault?: string;
  /** Does nothing while earlier work is under way. */
  run: (work: () => Promise<unknown>) => void;
  /** Like `run`, for a form's onSubmit. */
  submit: (work: (form: FormData) => Promise<unknown>) => (event: SubmitEvent) => void;
}

export function useAsyncAction(): AsyncAction {
  const [state, setState] = useState<{ isBusy: boolean; fault?: string }>({ isBusy: false });
  // A second tap can come before the button has been drawn as disabled.
  const isRunning = useRef(false);
  const run = (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    Promise.resolve()
      .then(work)
      .finally(() => (isRunning.current = false))
      .then(
        () => setState({ isBusy: false }),
        (fault: unknown) => setState({ isBusy: false, fault: messageOf(fault) }),
      );
  };
  const submit: AsyncAction['submit'] = (work) => (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    run(() => work(form));
  };
  return { ...state, run, submit };
}

/** Loads something again whenever `inputs` change, and keeps the last result meanwhile. */
export function useAsyncValue<Loaded>(load: () => Promise<Loaded>, inputs: unknown[]) {
  const [state, setState] = useState<{ value?: Loaded; fault?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (fault: unknown) => isWanted && setState(({ value }) => ({ value, fault: messageOf(fault) })),
    );
    return () => (isWanted = false);
  }, inputs);
  return state;
}

/** A count that rises every so often while the page is in sight. */
export function useTicker(milliseconds: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setCount((last) => last + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return count;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title), [title]);
}

/** The trimmed text of a form's field. */
export function fieldOf(form: FormData, name: string): string {
  return String(form.get(name) ?? '').trim();
}
