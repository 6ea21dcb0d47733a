// The API's JSON shapes, by their names in schema/openapi.yaml. `make lint-scripts` generates them.
// Always import these with `import type`: the page is bundled without the generated file.
import type { components, operations } from '../../build/generated/openapi';

export type Schemas = components['schemas'];

/** The JSON body of an operation's 200 reply, by its operationId. */
export type Reply<Operation extends keyof operations> = operations[Operation] extends {
  responses: { 200: { content: { 'application/json': infer Body } } };
} ? Body : never;
