// Reads unfinished Lua up to the cursor, to tell what may be written there.
import { elementOf, GLOBALS, type Member, membersOf } from "./api";
import { type Token, tokenize, unfinishedToken } from "./lua-tokens";

export const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );
/** A variable of unknown type is given one by its name. */
const BY_NAME = new Map(Object.entries({ ball: "hb.Ball", brick: "hb.Brick", sprite: "hb.Sprite", joint: "hb.Joint" }));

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
  /** Nothing can be suggested in a comment, a long string or a name that is being declared. */
  | { is: "free text" }
  | { is: "string"; expected?: Member; typed: string }
  | { is: "member" | "key" | "value"; members: Member[]; expected?: Member };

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
    const { scope, last, declaring } = this;
    const isNewName = declaring === "function" ? last !== ")" : declaring && (last === declaring || last === ",");
    if (isNewName || last === "goto") return { is: "free text" };
    if (last === "." || last === ":") {
      const members = membersOf(scope.value?.type).filter(({ isMethod = false }) => isMethod === (last === ":"));
      return { is: "member", members };
    }
    const keys = this.isAtKey() ? membersOf(scope.wanted?.type) : [];
    if (keys.length > 0) return { is: "key", members: keys };
    const locals = [...this.outer, scope].flatMap(({ locals }) => [...locals.values()]);
    const members = [...new Map([...GLOBALS, ...locals].map((it) => [it.name, it])).values()];
    return { is: "value", members, expected: this.expected() };
  }

  /** Returns the field or the parameter that the next value is for. */
  expected(): Member | undefined {
    const { opener, wanted, commas, target, value } = this.scope;
    if (this.last === "==" || this.last === "~=") return value;
    if (isName(this.last)) return value?.params?.[0];
    if (opener === "(") return wanted?.params?.[commas];
    if (opener !== "{" || target?.type) return target;
    // The values of a list or a map stand for the field that holds it.
    const type = elementOf(wanted?.type);
    return target && !type ? target : { ...typed(type, wanted?.name), owner: wanted?.owner };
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
    const among = (type?: string): Member => membersOf(type).find((member) => member.name === name) ?? typed("", name);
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
    else if (token === "=") [scope.target, scope.value] = [scope.value ?? typed("", this.last), undefined];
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

/** Takes the code in front of the name that is being typed. */
export function contextAfter(code: string): CursorContext {
  const all = tokenize(code);
  const open = unfinishedToken(code, all);
  if (open && !/^["']/.test(open.text)) return { is: "free text" };
  const tokens = all.filter((token) => token !== open && !token.text.startsWith("--"));
  const tracker = new ScopeTracker();
  tokens.forEach(({ text }, at) => tracker.read(text, tokens[at + 1]?.text ?? ""));
  return open ? { is: "string", expected: tracker.expected(), typed: open.text.slice(1) } : tracker.context();
}

/** Returns the field or the parameter that each quoted string is for. The tokens must not include comments. */
export function purposesOfStrings(tokens: Token[]): Map<Token, Member | undefined> {
  const [tracker, purposes] = [new ScopeTracker(), new Map<Token, Member | undefined>()];
  tokens.forEach((token, at) => {
    if (/^["']/.test(token.text)) purposes.set(token, tracker.expected());
    tracker.read(token.text, tokens[at + 1]?.text ?? "");
  });
  return purposes;
}
