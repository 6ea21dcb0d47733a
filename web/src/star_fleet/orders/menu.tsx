// A labelled drop-down over a list of any kind of item.
interface Props<Item> {
  label: string;
  /** Hides the label from all but screen readers. */
  isBare?: boolean;
  value: Item;
  items: Item[];
  titleOf?: (item: Item) => string;
  onChange: (item: Item) => void;
}

export function Menu<Item>(props: Props<Item>) {
  const { label, isBare, value, items, titleOf = String, onChange } = props;
  const select = (
    <select
      aria-label={label}
      value={items.indexOf(value)}
      onChange={({ currentTarget }) => onChange(items[Number(currentTarget.value)] ?? value)}
    >
      {items.map((item, index) => <option value={index}>{titleOf(item)}</option>)}
    </select>
  );
  return isBare ? select : <label class="sf-menu"><span>{label}</span>{select}</label>;
}
