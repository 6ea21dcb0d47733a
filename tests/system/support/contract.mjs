// Holds what passes over HTTP against schema/openapi.yaml.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { splitLines } from '../stranger/ledger.mjs';
import { readSource, ROOT } from './program.mjs';

export const OPENAPI = parse(readSource('schema/openapi.yaml'));

/** Adds openapi.yaml and every JSON Schema, under the names by which they refer to one another. */
export function addSchemas(validator) {
  validator.addVocabulary(Object.keys(OPENAPI));
  for (const name of readdirSync(join(ROOT, 'schema'))) {
    if (!name.endsWith('.schema.json')) continue;
    validator.addSchema(JSON.parse(readSource(`schema/${name}`)), name);
  }
  validator.addSchema(OPENAPI, 'openapi');
}

// Every test file compiles these schemas anew, so it is done the quick way. api/schemas.test.mjs
// has them checked against JSON Schema's own rules.
const ajv = new Ajv({
  strictTypes: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
// Only a note by default, but here it describes the text of each signed statement.
ajv.removeKeyword('contentSchema').addKeyword({
  keyword: 'contentSchema',
  type: 'string',
  validate: ({ $ref }, text) => ajv.getSchema(`openapi${$ref}`)(JSON.parse(text)),
});
addSchemas(ajv);

/** A place in the document, which follows references as it is walked. */
class Place {
  constructor(keys) {
    this.keys = keys;
    this.value = keys.reduce((value, key) => value?.[key], OPENAPI);
  }

  at(...keys) {
    const place = new Place([...this.keys, ...keys]);
    const reference = place.value?.$ref;
    return reference ? new Place(reference.split('/').slice(1)) : place;
  }

  check(data, label) {
    const pointer = this.keys.map((key) => encodeURIComponent(key.replaceAll('/', '~1')));
    const validate = ajv.getSchema(`openapi#/${pointer.join('/')}`);
    assert.ok(validate(data), `${label}: ${ajv.errorsText(validate.errors)}`);
  }
}

const DOCUMENT = new Place([]);

function findRoute(url) {
  const [path] = url.split('?');
  return Object.keys(OPENAPI.paths)
    .find((route) => new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`).test(path));
}

function findResponse(route, operation, status) {
  if (operation.value) return operation.at('responses', String(status));
  assert.equal(status, route ? 405 : 404);
  return DOCUMENT.at('components', 'responses', route ? 'WrongMethod' : 'NotFound');
}

function checkContent(response, reply, label) {
  if (!response.value.content) return assert.equal(reply.text, '', label);
  const [type] = reply.headers['content-type'].split(';');
  const schema = response.at('content', type, 'schema');
  assert.ok(schema.value, `${label} is not described as ${type}`);
  const lines = type === 'application/jsonl' && splitLines(reply.text);
  schema.check(lines ? lines.map((line) => JSON.parse(line)) : reply.json ?? reply.text, label);
}

export function checkExchange({ method, path, body }, reply) {
  const label = `${method} ${path} ${reply.status}`;
  const route = findRoute(path);
  const operation = DOCUMENT.at('paths', route, method.toLowerCase());
  const response = findResponse(route, operation, reply.status);
  assert.ok(response.value, `${label} is not described: ${reply.text}`);
  checkContent(response, reply, label);
  for (const name of Object.keys(response.value.headers ?? {})) {
    response.at('headers', name).at('schema').check(reply.headers[name.toLowerCase()], label);
  }
  if (reply.status >= 300 || !operation.value.requestBody) return;
  const content = operation.at('requestBody', 'content');
  if (body) content.at('application/json', 'schema').check(body, label);
  else assert.ok(content.at('application/octet-stream').value, `${label} takes only JSON`);
}
