/*
 * Lets the interpreter read and write an object's numbers by calling the engine directly, without the frame of a
 * metamethod. Whatever the engine declines goes to the metamethod as usual. The engine in turn reads a small table's
 * fields directly.
 */
enum { GAVE_NOTHING, GAVE_NUMBER, GAVE_INTEGER, GAVE_BOOLEAN, GAVE_TEXT };

#if defined(lapi_c)

/* `Entry` and `named_entries` in `src/lib.rs` explain these. */
struct hotbrick_entry {
  const char *name, *text;
  size_t name_length;
  int gave;
  lua_Number number;
  lua_Integer integer;
};

int hotbrick_named_entries(const Table *t, struct hotbrick_entry *entries, int room) {
  int index, count = 0, nodes = allocsizenode(t);
  if (luaH_realasize(t) > 0 || nodes > room) return -1;
  for (index = 0; index < nodes; index++) {
    const Node *node = gnode(t, index);
    const TValue *value = gval(node);
    struct hotbrick_entry entry = {NULL, NULL, 0, GAVE_NOTHING, 0, 0};
    if (isempty(value)) continue;
    if (!keyisshrstr(node)) return -1;
    entry.name = getstr(keystrval(node));
    entry.name_length = keystrval(node)->shrlen;
    if (ttisfloat(value)) {
      entry.gave = GAVE_NUMBER;
      entry.number = fltvalue(value);
    } else if (ttisinteger(value)) {
      entry.gave = GAVE_INTEGER;
      entry.integer = ivalue(value);
    } else if (ttisboolean(value)) {
      entry.gave = GAVE_BOOLEAN;
      entry.integer = ttistrue(value);
    } else if (ttisstring(value)) {
      entry.gave = GAVE_TEXT;
      entry.text = getstr(tsvalue(value));
      entry.integer = tsslen(tsvalue(value));
    }
    entries[count++] = entry;
  }
  return count;
}

#elif defined(lvm_c)

#include "ltm.h"

/* `Accessors` in `src/lib.rs` explains these. */
enum { ACCESSOR_RANK = -2 };

struct hotbrick_accessors {
  int (*get)(const void *context, lua_Integer object, const char *name, lua_Number *number, lua_Integer *integer);
  int (*set)(const void *context, lua_Integer object, const char *name, lua_Number number);
  const void *context;
};

/* Returns NULL unless the metamethod has accessors, and is given a name. */
static inline const struct hotbrick_accessors *hotbrick_accessors_of(const TValue *method, const TValue *key) {
  int is_fit = ttisCclosure(method) && clCvalue(method)->rank == ACCESSOR_RANK && ttisshrstring(key);
  return is_fit ? pvalue(&clCvalue(method)->upvalue[0]) : NULL;
}

static inline lua_Integer hotbrick_number_of(const TValue *object) {
  int has_one = ttisfulluserdata(object) && uvalue(object)->nuvalue > 0 && ttisinteger(&uvalue(object)->uv[0].uv);
  return has_one ? ivalue(&uvalue(object)->uv[0].uv) : 0;
}

static inline void hotbrick_get(lua_State *L, const TValue *method, const TValue *object, const TValue *key,
                                StkId result) {
  const struct hotbrick_accessors *own = hotbrick_accessors_of(method, key);
  lua_Number number = 0;
  lua_Integer integer = 0;
  int gave = GAVE_NOTHING;
  if (own != NULL) gave = own->get(own->context, hotbrick_number_of(object), getstr(tsvalue(key)), &number, &integer);
  if (gave == GAVE_NUMBER) {
    setfltvalue(s2v(result), number);
  } else if (gave == GAVE_INTEGER) {
    setivalue(s2v(result), integer);
  } else if (gave == GAVE_BOOLEAN) {
    settt_(s2v(result), integer ? LUA_VTRUE : LUA_VFALSE);
  } else {
    luaT_callTMres(L, method, object, key, result);
  }
}

static inline void hotbrick_set(lua_State *L, const TValue *method, const TValue *object, const TValue *key,
                                const TValue *value) {
  const struct hotbrick_accessors *own = ttisnumber(value) ? hotbrick_accessors_of(method, key) : NULL;
  if (own == NULL || !own->set(own->context, hotbrick_number_of(object), getstr(tsvalue(key)), nvalue(value))) {
    luaT_callTM(L, method, object, key, value);
  }
}

/* This spares a userdata's metamethod the call that would find it. */
static inline const TValue *hotbrick_metamethod(lua_State *L, const TValue *object, TMS event) {
  if (!ttisfulluserdata(object) || uvalue(object)->metatable == NULL) return luaT_gettmbyobj(L, object, event);
  return luaH_getshortstr(uvalue(object)->metatable, G(L)->tmname[event]);
}

#define luaT_gettmbyobj hotbrick_metamethod
#define luaT_callTMres hotbrick_get
#define luaT_callTM hotbrick_set

#endif
