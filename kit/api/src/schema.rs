//! JSON Schemas, generated from the Rust types. The crate's `schema/` folder holds the results.

use combinatory_core::{Level, Pack};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value as Json, json};

use crate::{Error, Request, methods};

/// The methods, with the schemas of all that they take and give.
pub(crate) struct Catalogue {
    /// What is read may leave out a field that has a default, while what is written always has it. So there are two.
    read: SchemaGenerator,
    written: SchemaGenerator,
    methods: Map<String, Json>,
}

impl Catalogue {
    fn new() -> Self {
        let read = settings().for_deserialize().into_generator();
        let written = settings().for_serialize().into_generator();
        let mut catalogue = Self { read, written, methods: Map::new() };
        methods::describe(&mut catalogue);
        catalogue.written.subschema_for::<Error>();
        #[cfg(feature = "world")]
        {
            use crate::world::{Frame, Origin, Turn, Viewport};
            catalogue.read.subschema_for::<(Origin, Turn, Viewport)>();
            catalogue.written.subschema_for::<Frame>();
            crate::world::own::describe(&mut catalogue.read, &mut catalogue.written);
        }
        catalogue
    }

    pub(crate) fn add<R: Request>(&mut self) {
        let (params, result) = (self.read.subschema_for::<R>(), self.written.subschema_for::<R::Answer>());
        self.methods.insert(R::METHOD.to_owned(), json!({"params": params, "result": result}));
    }

    /// A type that travels both ways is described as it is read, which also covers all that is written.
    fn definitions(&mut self) -> Map<String, Json> {
        let mut definitions = self.written.take_definitions(true);
        definitions.extend(self.read.take_definitions(true));
        definitions
    }
}

/// The schemas of every method's `params` and `result`, under `methods`, with the types that they refer to.
pub fn api() -> String {
    let mut catalogue = Catalogue::new();
    pretty(&json!({
        "$schema": catalogue.read.settings().meta_schema,
        "title": "Combinatory's requests and answers",
        "$defs": catalogue.definitions(),
        "methods": catalogue.methods,
    }))
}

/// The schema of a level file.
pub fn level() -> String {
    file::<Level>()
}

/// The schema of a pack file.
pub fn pack() -> String {
    file::<Pack>()
}

fn file<T: JsonSchema>() -> String {
    pretty(settings().into_generator().into_root_schema_for::<T>().as_value())
}

/// A description is the first paragraph of a doc comment. The rest, with its links, is for Rust's readers.
fn settings() -> SchemaSettings {
    SchemaSettings::draft2020_12().with_transform(RecursiveTransform(|schema: &mut Schema| {
        if let Some(Json::String(text)) = schema.get_mut("description") {
            let first_paragraph = text.split("\n\n").next().unwrap_or_default();
            *text = first_paragraph.replace("[`", "`").replace("`]", "`").replace('\n', " ");
        }
    }))
}

fn pretty(json: &Json) -> String {
    format!("{json:#}\n")
}
