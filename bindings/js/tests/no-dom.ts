// The types in a project that has neither the DOM's types nor Node's.

import { load, spawn } from "combinatory";
import { load as loadWorlds } from "combinatory/world";

export const route: string | null = (await load(new Uint8Array())).solve({ level: "example:first" }).route;
export const finished: boolean = (await (await spawn()).values({ level: "example:first" }, { timeout: 9 })).finished;
export const save: Uint8Array = (await (await loadWorlds()).create({ seed: 7, adaptive: true })).save();
