// A design's record sheet, and its itemised cost.
import { capitalised } from '../core/words';
import { Diagram } from '../full_thrust/records/records';
import { checkDesign, type Design } from './design';

export function DesignSheet({ design }: { design: Design }) {
  const { used, points, cost, costs, fitted, sheet } = checkDesign(design);
  const { hull, armour, thrust } = design;
  return (
    <section class="design-sheet" aria-label="Record sheet">
      <h2>Record sheet</h2>
      <div class="card">
        <Diagram ship={{ design, hull, armour, thrust, systems: fitted }} sheet={sheet} />
      </div>
      <table class="card bill">
        <thead>
          <tr><th>Item</th><th>MASS</th><th>Points</th></tr>
        </thead>
        <tbody>
          {costs.map((line) => (
            <tr key={line.item}>
              <td>{capitalised(line.item)}</td><td>{line.mass}</td><td>{line.points}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr><th>In all</th><td>{used}</td><td>{points}</td></tr>
          {cost > points && <tr><th>With fighters and craft</th><td /><td>{cost}</td></tr>}
        </tfoot>
      </table>
    </section>
  );
}
