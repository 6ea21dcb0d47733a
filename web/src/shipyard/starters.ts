// The designs and fleet that a new library holds. Each is written as an import would write it.
import type { Design } from './design';
import type { Library } from './library';

const AHEAD = ['FP', 'F', 'FS'];
const ALL_ROUND = ['F', 'FS', 'AS', 'A', 'AP', 'FP'];

export const BARE_HULL: Design = {
  name: 'New design', mass: 50, hull: 15, armour: 0, thrust: 4, ftl: true,
  systems: [{ type: 'fire-control' }],
};

export const STARTERS: Library = {
  designs: {
    dunlin: {
      name: 'Dunlin', mass: 22, hull: 7, armour: 1, thrust: 6, ftl: true,
      systems: [
        { type: 'fire-control' },
        { type: 'beam', class: 2, arcs: AHEAD },
        { type: 'beam', class: 1, arcs: ALL_ROUND },
        { type: 'pds', arcs: ALL_ROUND },
      ],
      description: 'A quick escort.',
    },
    curlew: {
      name: 'Curlew', mass: 56, hull: 17, armour: 2, thrust: 4, ftl: true,
      systems: [
        { type: 'fire-control' },
        { type: 'transmitter', grade: 'enhanced', class: 3, arcs: AHEAD },
        { type: 'short-range-magazine', salvos: 6 },
        { type: 'beam', class: 2, arcs: AHEAD },
        { type: 'pds', arcs: ALL_ROUND, count: 2 },
      ],
      description: 'Puts its salvos down beside the enemy.',
    },
    bittern: {
      name: 'Bittern', mass: 80, hull: 27, armour: 4, thrust: 4, ftl: true,
      systems: [
        { type: 'fire-control', count: 2 },
        { type: 'beam', class: 3, arcs: AHEAD },
        { type: 'beam', class: 2, arcs: ['AP', 'FP', 'F'] },
        { type: 'beam', class: 2, arcs: ['F', 'FS', 'AS'] },
        { type: 'pulse-torpedo', arcs: ['F'] },
        { type: 'screen', level: 1 },
        { type: 'pds', arcs: ALL_ROUND, count: 4 },
        { type: 'beam', class: 1, arcs: ALL_ROUND },
      ],
      description: 'A gun cruiser, to hold the line.',
    },
  },
  fleets: { marsh: { name: 'Marsh Patrol', ships: { bittern: 1, curlew: 1, dunlin: 2 } } },
};
