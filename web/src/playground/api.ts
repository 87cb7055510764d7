// Holds the engine's API as read-api.js has parsed it, and interprets its types.

/** A member is a global, a field, a function or a parameter. */
export interface Member {
  name: string;
  /** The type is in lua-language-server's notation. */
  type: string;
  doc: string;
  /** This is a field's class, such as `hb.Brick`, or a parameter's function, such as `sound.play`. */
  owner?: string;
  params?: Member[];
  returns?: string;
  /** A method is called with a colon. */
  isMethod?: boolean;
}

interface Api {
  globals: Member[];
  classes: Record<string, Member[]>;
  aliases: Record<string, string>;
}

declare const DECLARED_API: Api;

/** These are the names of Lua's standard library that the sandbox has. */
const STANDARD = {
  math: "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad random randomseed sin sqrt tan tointeger type ult",
  string: "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper",
  table: "concat insert move pack remove sort unpack",
  utf8: "char charpattern codepoint codes len offset",
};
const BASIC =
  "assert error getmetatable ipairs load next pairs pcall print rawequal rawget rawlen rawset select setmetatable tonumber tostring type warn xpcall";

function plain(names: string): Member[] {
  return names.split(" ").map((name) => ({ name, type: "", doc: "" }));
}

const CLASSES = new Map([
  ...Object.entries(DECLARED_API.classes),
  ...Object.entries(STANDARD).map(([library, names]) => [`lua.${library}`, plain(names)] as const),
]);
const ALIASES = new Map(Object.entries(DECLARED_API.aliases));

export const GLOBALS: Member[] = [
  ...DECLARED_API.globals,
  ...Object.keys(STANDARD).map((name) => ({ name, type: `lua.${name}`, doc: "" })),
  ...plain(BASIC),
  { name: "require", type: "function", doc: "", params: [{ name: "name", type: "string", doc: "", owner: "require" }] },
];

/** Returns the types of a union, with aliases expanded. */
function alternatives(type = ""): string[] {
  const parts = type.match(/(?:<[^>]*>|\([^)]*\)|\{[^}]*\}|[^|])+/g) ?? [];
  return parts
    .map((part) => part.replace(/\?$/, ""))
    .flatMap((part) => (ALIASES.has(part) ? alternatives(ALIASES.get(part)) : part));
}

/** The editor asks for the same few types at each token of a file. */
const membersByType = new Map<string, Member[]>();

export function membersOf(type = ""): Member[] {
  const known = membersByType.get(type);
  if (known) return known;
  const all = alternatives(type).flatMap((part) => CLASSES.get(part) ?? []);
  const members = all.filter((member, at) => all.findIndex(({ name }) => name === member.name) === at);
  membersByType.set(type, members);
  return members;
}

/** Returns the type of a list's or a map's values. */
export function elementOf(type?: string): string {
  const elements = alternatives(type).map((part) => /^\(?(.+?)\)?\[\]$|^table<[^,]+, (.+)>$/.exec(part));
  return elements.flatMap((found) => found?.[1] ?? found?.[2] ?? []).join("|");
}

/** Returns the string literals in a union type. */
export function choicesOf(type?: string): string[] {
  return alternatives(type).flatMap((part) => /^"(.*)"(?:\[\])?$/.exec(part)?.[1] ?? []);
}

/** Returns the fields of a function that is called with a table, as in `fx.ring { ... }`. */
export function fieldsTakenBy({ params }: Member): Member[] {
  return membersOf(params?.find(({ name }) => name === "fields")?.type);
}

function shownType(type: string): string {
  return type.replace(/\b(hb|lua)\./g, "");
}

export function signatureOf({ name, type, params, returns }: Member): string {
  if (type !== "function" || !params) return shownType(`${name}: ${type}`);
  const list = params.map((param) => `${param.name}: ${param.type}`).join(", ");
  return shownType(`${name}(${list})${returns ? `: ${returns}` : ""}`);
}
