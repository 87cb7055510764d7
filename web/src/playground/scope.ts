// Reads unfinished Lua up to the cursor, to tell what may be written there.
import { elementOf, GLOBALS, type Member, membersOf } from "./api";
import { tokenize } from "./lua-tokens";

export const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );
/** What a variable of no known type is taken for. */
const BY_NAME = new Map(Object.entries({ ball: "hb.Ball", brick: "hb.Brick", sprite: "hb.Sprite" }));

/** An open bracket or block. */
interface Frame {
  opener: string;
  locals: Map<string, Member>;
  /** The type of a table, or the function that is called or written here. */
  wanted?: Member;
  commas: number;
  /** What is being given a value. */
  target?: Member;
  /** The expression so far. */
  value?: Member;
  /** The local that takes the expression's type. */
  binding?: Member;
}

export type Place =
  { is: "comment" } | { is: "string"; type?: string } | { is: "member" | "key" | "value"; members: Member[] };

function typed(type = "", name = ""): Member {
  return { name, type, doc: "" };
}

function isName(token: string): boolean {
  return /^[a-z_]/i.test(token) && !KEYWORDS.includes(token);
}

class Reader {
  private frame: Frame = { opener: "", locals: new Map(), commas: 0 };
  private readonly outer: Frame[] = [];
  private last = "";
  /** What declares the names that come next: `local`, `for`, or `function` up to the end of its parameters. */
  private declaring = "";

  place(): Place {
    const { frame, last } = this;
    if (last === "." || last === ":") {
      const members = membersOf(frame.value?.type).filter(({ isMethod = false }) => isMethod === (last === ":"));
      return { is: "member", members };
    }
    const keys = this.isAtKey() ? membersOf(frame.wanted?.type) : [];
    if (keys.length > 0) return { is: "key", members: keys };
    const locals = [...this.outer, frame].flatMap(({ locals }) => [...locals.values()]);
    return { is: "value", members: [...new Map([...GLOBALS, ...locals].map((it) => [it.name, it])).values()] };
  }

  /** What the next value is for. */
  expected(): Member | undefined {
    const { opener, wanted, commas, target, value } = this.frame;
    if (this.last === "==" || this.last === "~=") return value;
    if (isName(this.last) && value?.params) return value.params[0];
    if (opener === "(") return wanted?.params?.[commas];
    return target ?? (opener === "{" ? typed(elementOf(wanted?.type)) : undefined);
  }

  take(token: string, next: string): void {
    if (isName(token)) this.takeName(token, next);
    else if (this.declaring === "function") this.takeHeader(token);
    else this.takeSign(token);
    const { binding, value } = this.frame;
    if (binding && value) binding.type = value.type;
    this.last = token;
  }

  private isAtKey(): boolean {
    return this.frame.opener === "{" && ["{", ",", ";"].includes(this.last);
  }

  private variable(name: string): Member | undefined {
    const local = [...this.outer, this.frame].findLast(({ locals }) => locals.has(name))?.locals.get(name);
    const found = local ?? GLOBALS.find((global) => global.name === name);
    return found?.type || !BY_NAME.has(name) ? found : typed(BY_NAME.get(name));
  }

  private takeName(name: string, next: string): void {
    const { frame, last, declaring } = this;
    const among = (type?: string): Member | undefined => membersOf(type).find((member) => member.name === name);
    if (declaring === "function") {
      if (last === "(" || last === ",") frame.locals.set(name, typed(frame.wanted?.params?.[frame.commas]?.type, name));
      else if (last === "function" && next === "(") this.outer.at(-1)?.locals.set(name, typed("function", name));
    } else if (declaring && (last === declaring || last === ",")) {
      frame.locals.set(name, (frame.binding = typed("", name)));
      frame.value = undefined;
    } else if (last === "." || last === ":") {
      frame.value = among(frame.value?.type);
    } else if (this.isAtKey() && next === "=") {
      frame.value = among(frame.wanted?.type);
    } else {
      if (last !== "=" && last !== "in") frame.binding = undefined;
      this.declaring = "";
      frame.value = this.variable(name);
    }
  }

  private takeHeader(token: string): void {
    if (token === ",") this.frame.commas++;
    if (![".", ":", "(", ",", "..."].includes(token)) this.declaring = "";
  }

  private takeSign(token: string): void {
    const { frame } = this;
    if (token !== ",") this.declaring = ["local", "for", "function"].includes(token) ? token : "";
    if (token === "(" || token === "[") this.open(token, frame.value);
    else if (token === "{" || token === "function") this.open(token, this.expected());
    else if (["do", "if", "repeat"].includes(token)) this.open(token);
    else if ([")", "]", "}", "end", "until"].includes(token)) this.close();
    else if (token === "=") [frame.target, frame.value] = [frame.value, undefined];
    else if (token === "," || token === ";")
      Object.assign(frame, { commas: frame.commas + 1, target: undefined, value: undefined });
    else if (![".", ":", "==", "~="].includes(token)) frame.value = undefined;
  }

  private open(opener: string, wanted?: Member): void {
    this.outer.push(this.frame);
    this.frame = { opener, wanted, locals: new Map(), commas: 0 };
  }

  private close(): void {
    const { opener, wanted, value } = this.frame;
    this.frame = this.outer.pop() ?? this.frame;
    const before = this.frame.value;
    if (opener === "[") this.frame.value = typed(elementOf(wanted?.type));
    else if (opener === "(" && /^i?pairs$/.test(before?.name ?? "")) this.frame.value = typed(elementOf(value?.type));
    else this.frame.value = "({".includes(opener) ? typed(before?.returns) : undefined;
  }
}

function isOpenComment(token: string): boolean {
  const [, level] = /^--\[(=*)\[/.exec(token) ?? [];
  return token.startsWith("--") && !token.endsWith(level === undefined ? "\n" : `]${level}]`);
}

function isOpenString(token: string): boolean {
  return /^(["']|\[=*\[)/.test(token) && !/^(["'])[^]*\1$|^\[(=*)\[[^]*\]\2\]$/.test(token);
}

/** Takes the code before a name. */
export function placeAfter(code: string): Place {
  const all = tokenize(code).map(({ text }) => text);
  const final = all.at(-1) ?? "";
  if (isOpenComment(final)) return { is: "comment" };
  const isInString = isOpenString(final) && code.endsWith(final);
  const tokens = all.slice(0, isInString ? -1 : undefined).filter((token) => !token.startsWith("--"));
  const reader = new Reader();
  tokens.forEach((token, at) => reader.take(token, tokens[at + 1] ?? ""));
  return isInString ? { is: "string", type: reader.expected()?.type } : reader.place();
}
