// The icons on the page's buttons.
const PATHS = {
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  ruler: 'M3 16 16 3l5 5L8 21ZM7 12l2 2M10 9l2 2M13 6l2 2',
  play: 'M8 5v14l11-7Z',
  pause: 'M9 5v14M15 5v14',
  skip: 'M6 6v12l9-6ZM18 6v12',
  back: 'M14 5l-7 7 7 7',
  sound: 'M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6ZM9 12l2 2 4-4',
  alarm: 'M12 3 2 20h20ZM12 10v4M12 17v.1',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
