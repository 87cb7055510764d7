// Turns the editor definitions in types/hotbrick.lua into the `Api` of src/playground/api.ts.

const TYPED = /^---@(field|param) (\w+)\?? (.+?)(?: # (.*))?$/;
const END = "-- The rest is for files in tests/.";

/** A handler's type, such as `fun(self: table, dt: number)`, also gives its parameters. */
function typed(line) {
  const [, , name, type, doc = ""] = TYPED.exec(line);
  const list = /^fun\((.*?)\)/.exec(type)?.[1];
  const params = list?.split(", ").map((param) => param.split(": "));
  return { name, type, doc, params: params?.map(([name, type]) => ({ name, type, doc: "" })) };
}

export function readApi(source) {
  if (!source.includes(END)) throw new Error("The definitions no longer mark where those for tests begin");
  const api = { globals: [], classes: {}, aliases: {} };
  /** This maps each variable to the members of the class that it stands for. */
  const owners = {};
  for (const [, name, type] of source.matchAll(/^---@alias (\S+) (.+)$/gm)) api.aliases[name] = type;
  for (const block of source.slice(0, source.indexOf(END)).split("\n\n")) {
    const lines = block.split("\n");
    const doc = [...block.matchAll(/^---(?!@)(.*)$/gm)].map((line) => line[1]).join(" ");
    const members = lines.filter((line) => TYPED.test(line)).map(typed);
    const [, declared] = /^---@class (?:\(exact\) )?(\S+)/m.exec(block) ?? [];
    const [, local, variable] = /^(local )?(\w+) = \{\}$/m.exec(block) ?? [];
    const [, owner, sign, name] = /^function (?:(\w+)([.:]))?(\w+)\(/m.exec(block) ?? [];
    for (const member of members) member.owner = declared ?? [owner, name].filter(Boolean).join(".");
    if (declared) api.classes[declared] = members;
    if (variable) owners[variable] = members;
    if (variable && !local) api.globals.push({ name: variable, type: declared ?? /@type (.+)/.exec(block)[1], doc });
    if (name) {
      const returns = /^---@return (.+)$/m.exec(block)?.[1];
      const member = { name, type: "function", doc, params: members, returns, isMethod: sign === ":" || undefined };
      (owner ? owners[owner] : api.globals).push(member);
    }
  }
  return api;
}
