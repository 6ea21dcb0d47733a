// The JSON Schemas for ships, scenarios and views.
import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020.js';
import { addSchemas } from './contract.mjs';
import { newFile, readSource } from './program.mjs';

export const SHIP_SCHEMA = JSON.parse(readSource('schema/ship.schema.json'));
export const SCENARIO_SCHEMA = JSON.parse(readSource('schema/scenario.schema.json'));

const ajv = new Ajv({ strictTypes: false });
addSchemas(ajv);

const VALIDATORS = {
  ship: ajv.getSchema('ship.schema.json'),
  scenario: ajv.getSchema('scenario.schema.json'),
  starFleetShip: ajv.getSchema('star-fleet-ship.schema.json'),
  starFleetScenario: ajv.getSchema('star-fleet-scenario.schema.json'),
  campaign: ajv.getSchema('campaign-scenario.schema.json'),
  view: ajv.getSchema('openapi#/components/schemas/View'),
};

export const fits = (kind, data) => VALIDATORS[kind](data);

export function assertFits(kind, data, label = kind) {
  assert.ok(fits(kind, data), `${label}: ${ajv.errorsText(VALIDATORS[kind].errors)}`);
}

export const jsonFile = (data) => newFile(JSON.stringify(data));
