// The list of boards, by ruleset. No other shared file of the page names a game.
import type { Board, CommonView } from './board';
import { campaign } from './campaign/board';
import { fullThrust } from './full_thrust/board';
import { starFleet } from './star_fleet/board';

const BOARDS: Record<string, unknown> = {
  'full-thrust': fullThrust,
  'star-fleet': starFleet,
  'campaign': campaign,
};

/** Each ruleset's title, for menus. */
export const GAMES: Record<string, string> = {
  'full-thrust': 'Full Thrust',
  'star-fleet': 'Star Fleet Battles',
  'campaign': 'Campaigns',
};

/** The board for a ruleset. The cast is safe, since the engine gives it that ruleset's views. */
export function boardFor(rules: string): Board<CommonView> {
  const board = BOARDS[rules];
  if (!board) throw new Error(`this page cannot show a game of ${rules}`);
  return board as Board<CommonView>;
}
