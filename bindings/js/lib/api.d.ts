// In the package, this file is the generated types themselves.
export type * from "../../../combinatory-api/schema/api.js";
