//! TypeScript from JSON Schema, for as much of it as this crate's types use.

use serde_json::{Map, Value as Json};

const HEADER: &str =
    "// Generated from the Rust types of combinatory-api. `UPDATE=1 cargo test -p combinatory-api` rewrites it.\n";

pub fn declarations(definitions: &Map<String, Json>, methods: &Map<String, Json>) -> String {
    let mut text = format!("{HEADER}\n/** What each method takes and gives. */\nexport interface Methods {{\n");
    for (name, method) in methods {
        let params = method["params"]["$ref"].as_str().map_or(&method["params"], |path| &definitions[named(path)]);
        let [takes, gives] = ["params", "result"].map(|part| kind(&method[part], 1));
        text += &format!("{}  {name}: {{ params: {takes}; result: {gives} }};\n", comment(params, 1));
    }
    text += "}\n";
    for (name, schema) in definitions {
        text += &format!("\n{}export type {name} = {};\n", comment(schema, 0), kind(schema, 0));
    }
    text
}

fn named(path: &str) -> &str {
    path.trim_start_matches("#/$defs/")
}

fn comment(schema: &Json, depth: usize) -> String {
    let line = |text: &str| format!("{}/** {} */\n", "  ".repeat(depth), text.replace("*/", "*\\/"));
    schema["description"].as_str().map(line).unwrap_or_default()
}

/// The type of a schema: all of what its keywords each ask for.
fn kind(schema: &Json, depth: usize) -> String {
    let list = |key: &str| schema[key].as_array();
    let union = |kinds: Vec<String>| kinds.join(" | ");
    let own = if let Some(path) = schema["$ref"].as_str() {
        Some(named(path).to_owned())
    } else if let Some(constant) = schema.get("const") {
        Some(constant.to_string())
    } else if let Some(choices) = list("enum") {
        Some(union(choices.iter().map(Json::to_string).collect()))
    } else if let Some(names) = list("type") {
        Some(union(names.iter().map(|name| plain(name, schema, depth)).collect()))
    } else {
        schema.get("type").map(|name| plain(name, schema, depth))
    };
    let choices = list("anyOf").or(list("oneOf")).map(|all| union(all.iter().map(|one| kind(one, depth)).collect()));
    match (own, choices) {
        (Some(own), Some(choices)) => format!("{own} & ({choices})"),
        (own, choices) => own.or(choices).unwrap_or_else(|| "unknown".to_owned()),
    }
}

fn plain(name: &Json, schema: &Json, depth: usize) -> String {
    match name.as_str().unwrap_or_default() {
        "integer" => "number".to_owned(),
        "array" => array(schema, depth),
        "object" => object(schema, depth),
        name => name.to_owned(),
    }
}

fn array(schema: &Json, depth: usize) -> String {
    let item = kind(&schema["items"], depth);
    let length = schema["minItems"].as_u64().filter(|_| schema["minItems"] == schema["maxItems"]);
    if let Some(items) = schema["prefixItems"].as_array() {
        format!("[{}]", Vec::from_iter(items.iter().map(|item| kind(item, depth))).join(", "))
    } else if let Some(length) = length {
        format!("[{}]", vec![item; length as usize].join(", "))
    } else if item.contains(['|', '&']) {
        format!("({item})[]")
    } else {
        item + "[]"
    }
}

fn object(schema: &Json, depth: usize) -> String {
    let Some(fields) = schema["properties"].as_object() else {
        let rest = &schema["additionalProperties"];
        return format!("Record<string, {}>", if rest == false { "never".to_owned() } else { kind(rest, depth) });
    };
    let indent = "  ".repeat(depth);
    let field = |(name, field): (&String, &Json)| {
        let is_required = schema["required"].as_array().is_some_and(|names| names.iter().any(|known| known == name));
        let mark = if is_required { "" } else { "?" };
        format!("{}{indent}  {name}{mark}: {};\n", comment(field, depth + 1), kind(field, depth + 1))
    };
    format!("{{\n{}{indent}}}", fields.iter().map(field).collect::<String>())
}
