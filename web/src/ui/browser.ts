// Small services of the browser itself.

/** Saves text as a file in the user's downloads. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** The device's time zone, such as Europe/Paris. */
export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
