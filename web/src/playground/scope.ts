// Reads unfinished Lua up to the cursor, to tell what may be written there.
import { elementOf, GLOBALS, type Member, membersOf } from "./api";
import { tokenize } from "./lua-tokens";

export const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );
/** A variable of unknown type is given one by its name. */
const BY_NAME = new Map(Object.entries({ ball: "hb.Ball", brick: "hb.Brick", sprite: "hb.Sprite" }));

/** A scope is an open bracket or block. */
interface Scope {
  opener: string;
  locals: Map<string, Member>;
  /** This is the table's type, or the function that is called or defined here. */
  wanted?: Member;
  commas: number;
  /** This is the target of the current assignment. */
  target?: Member;
  /** This is the expression that has been read so far. */
  value?: Member;
  /** This local takes the expression's type. */
  binding?: Member;
}

export type CursorContext =
  { is: "comment" } | { is: "string"; type?: string } | { is: "member" | "key" | "value"; members: Member[] };

function typed(type = "", name = ""): Member {
  return { name, type, doc: "" };
}

function isName(token: string): boolean {
  return /^[a-z_]/i.test(token) && !KEYWORDS.includes(token);
}

class ScopeTracker {
  private scope: Scope = { opener: "", locals: new Map(), commas: 0 };
  private readonly outer: Scope[] = [];
  private last = "";
  /** This keyword declares the next names: `local`, `for`, or `function` up to the end of its parameters. */
  private declaring = "";

  context(): CursorContext {
    const { scope, last } = this;
    if (last === "." || last === ":") {
      const members = membersOf(scope.value?.type).filter(({ isMethod = false }) => isMethod === (last === ":"));
      return { is: "member", members };
    }
    const keys = this.isAtKey() ? membersOf(scope.wanted?.type) : [];
    if (keys.length > 0) return { is: "key", members: keys };
    const locals = [...this.outer, scope].flatMap(({ locals }) => [...locals.values()]);
    return { is: "value", members: [...new Map([...GLOBALS, ...locals].map((it) => [it.name, it])).values()] };
  }

  /** Returns the field or the parameter that the next value is for. */
  expected(): Member | undefined {
    const { opener, wanted, commas, target, value } = this.scope;
    if (this.last === "==" || this.last === "~=") return value;
    if (isName(this.last) && value?.params) return value.params[0];
    if (opener === "(") return wanted?.params?.[commas];
    return target ?? (opener === "{" ? typed(elementOf(wanted?.type)) : undefined);
  }

  read(token: string, next: string): void {
    if (isName(token)) this.readName(token, next);
    else if (this.declaring === "function") this.readHeader(token);
    else this.readSymbol(token);
    const { binding, value } = this.scope;
    if (binding && value) binding.type = value.type;
    this.last = token;
  }

  private isAtKey(): boolean {
    return this.scope.opener === "{" && ["{", ",", ";"].includes(this.last);
  }

  private variable(name: string): Member | undefined {
    const local = [...this.outer, this.scope].findLast(({ locals }) => locals.has(name))?.locals.get(name);
    const found = local ?? GLOBALS.find((global) => global.name === name);
    return found?.type || !BY_NAME.has(name) ? found : typed(BY_NAME.get(name));
  }

  private readName(name: string, next: string): void {
    const { scope, last, declaring } = this;
    const among = (type?: string): Member | undefined => membersOf(type).find((member) => member.name === name);
    if (declaring === "function") {
      if (last === "(" || last === ",") scope.locals.set(name, typed(scope.wanted?.params?.[scope.commas]?.type, name));
      else if (last === "function" && next === "(") this.outer.at(-1)?.locals.set(name, typed("function", name));
    } else if (declaring && (last === declaring || last === ",")) {
      scope.locals.set(name, (scope.binding = typed("", name)));
      scope.value = undefined;
    } else if (last === "." || last === ":") {
      scope.value = among(scope.value?.type);
    } else if (this.isAtKey() && next === "=") {
      scope.value = among(scope.wanted?.type);
    } else {
      if (last !== "=" && last !== "in") scope.binding = undefined;
      this.declaring = "";
      scope.value = this.variable(name);
    }
  }

  private readHeader(token: string): void {
    if (token === ",") this.scope.commas++;
    if (![".", ":", "(", ",", "..."].includes(token)) this.declaring = "";
  }

  private readSymbol(token: string): void {
    const { scope } = this;
    if (token !== ",") this.declaring = ["local", "for", "function"].includes(token) ? token : "";
    if (token === "(" || token === "[") this.open(token, scope.value);
    else if (token === "{" || token === "function") this.open(token, this.expected());
    else if (["do", "if", "repeat"].includes(token)) this.open(token);
    else if ([")", "]", "}", "end", "until"].includes(token)) this.close();
    else if (token === "=") [scope.target, scope.value] = [scope.value, undefined];
    else if (token === "," || token === ";")
      Object.assign(scope, { commas: scope.commas + 1, target: undefined, value: undefined });
    else if (![".", ":", "==", "~="].includes(token)) scope.value = undefined;
  }

  private open(opener: string, wanted?: Member): void {
    this.outer.push(this.scope);
    this.scope = { opener, wanted, locals: new Map(), commas: 0 };
  }

  private close(): void {
    const { opener, wanted, value } = this.scope;
    this.scope = this.outer.pop() ?? this.scope;
    const before = this.scope.value;
    if (opener === "[") this.scope.value = typed(elementOf(wanted?.type));
    else if (opener === "(" && /^i?pairs$/.test(before?.name ?? "")) this.scope.value = typed(elementOf(value?.type));
    else this.scope.value = "({".includes(opener) ? typed(before?.returns) : undefined;
  }
}

function isOpenComment(token: string): boolean {
  const [, level] = /^--\[(=*)\[/.exec(token) ?? [];
  return token.startsWith("--") && !token.endsWith(level === undefined ? "\n" : `]${level}]`);
}

function isOpenString(token: string): boolean {
  return /^(["']|\[=*\[)/.test(token) && !/^(["'])[^]*\1$|^\[(=*)\[[^]*\]\2\]$/.test(token);
}

/** Takes the code in front of the name that is being typed. */
export function contextAfter(code: string): CursorContext {
  const all = tokenize(code).map(({ text }) => text);
  const final = all.at(-1) ?? "";
  if (isOpenComment(final)) return { is: "comment" };
  const isInString = isOpenString(final) && code.endsWith(final);
  const tokens = all.slice(0, isInString ? -1 : undefined).filter((token) => !token.startsWith("--"));
  const tracker = new ScopeTracker();
  tokens.forEach((token, at) => tracker.read(token, tokens[at + 1] ?? ""));
  return isInString ? { is: "string", type: tracker.expected()?.type } : tracker.context();
}
