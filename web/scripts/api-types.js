// Generates the API's TypeScript types from its JSON Schema. With --check, it only tells whether they are up to date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../kit/api/schema/api.schema.json", import.meta.url);
const TYPES = new URL("../../bindings/js/lib/api.d.ts", import.meta.url);

/**
 * Rewrites the forms of JSON Schema 2020-12 that the generator, which reads draft 7, would turn into poor types.
 * @param {string} _key
 * @param {any} schema
 */
function simplify(_key, schema) {
  if (schema?.$ref && Object.keys(schema).length > 1) {
    return { description: schema.description, allOf: [{ $ref: schema.$ref }] };
  }
  // Any JSON, such as a level's `meta`.
  if (typeof schema?.description === "string" && Object.keys(schema).length === 1) {
    return { ...schema, tsType: "unknown" };
  }
  if (schema?.prefixItems) {
    const { prefixItems, ...rest } = schema;
    return { ...rest, items: prefixItems };
  }
  // Only an array of one fixed length should become a tuple.
  if (schema?.minItems !== schema?.maxItems) {
    delete schema.minItems;
    delete schema.maxItems;
  }
  if (schema?.type === "object" && !schema.properties && !schema.oneOf && !schema.additionalProperties) {
    return { ...schema, tsType: `Record<string, ${schema.additionalProperties === false ? "never" : "unknown"}>` };
  }
  // A struct with a flattened enum.
  if (schema?.properties && (schema.oneOf || schema.anyOf)) {
    const { description, oneOf, anyOf, ...fields } = schema;
    return { description, allOf: [fields, { anyOf: oneOf ?? anyOf }] };
  }
  return schema;
}

/** @param {Record<string, object>} properties */
function objectOf(properties) {
  return { type: "object", properties, required: Object.keys(properties) };
}

const { methods, $defs } = JSON.parse(readFileSync(SCHEMA, "utf8"), simplify);
for (const [name, method] of Object.entries(methods)) {
  const params = $defs[method.params.$ref.split("/").at(-1)];
  methods[name] = { ...objectOf(method), description: params.description };
}

$defs.Methods = { ...objectOf(methods), description: "What each method takes and gives." };

// The generator declares the types that the root refers to.
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ description: "Any of the types in this file.", anyOf, $defs }, "ApiType", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust types of combinatory-api. `npm run api-types` in web/ rewrites it.",
  style: { bracketSpacing: true, printWidth: 120 },
});

if (!process.argv.includes("--check")) {
  writeFileSync(TYPES, types);
} else if (readFileSync(TYPES, "utf8").replaceAll("\r\n", "\n") !== types) {
  console.error("bindings/js/lib/api.d.ts is stale; run npm run api-types in web/");
  process.exitCode = 1;
}
