// A drop-down for choices that are too many to be buttons. It resets after each choice.
interface MenuProps {
  label: string;
  choices: string[];
  onChoose: (choice: string) => void;
}

export function Menu({ label, choices, onChoose }: MenuProps) {
  if (choices.length === 0) return null;
  const choose = (menu: HTMLSelectElement) => {
    const choice = choices[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (choice) onChoose(choice);
  };
  return (
    <select class="ft-menu" aria-label={label} onChange={(event) => choose(event.currentTarget)}>
      <option>{label}…</option>
      {choices.map((choice) => <option key={choice}>{choice}</option>)}
    </select>
  );
}
