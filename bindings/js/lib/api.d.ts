// In the package, this file is the generated types themselves.
export type * from "../../../kit/api/schema/api.js";
