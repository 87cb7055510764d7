/*
 * Lets the interpreter read an object's fields and write its numbers by calling the engine directly, without the frame
 * of a metamethod. Whatever the engine declines goes to the metamethod as usual.
 */
#if defined(lvm_c)

#include "lstring.h"

/* `Accessors` in `src/values.rs` explains these. */
enum { ACCESSOR_RANK = -2 };

struct hotbrick_accessors {
  void (*get)(const void *context, lua_Integer object, const char *name, struct hotbrick_value *value);
  int (*set)(const void *context, lua_Integer object, const char *name, lua_Number number);
  const void *context;
};

/* Returns NULL unless the metamethod has accessors, and is given a name. */
static inline const struct hotbrick_accessors *hotbrick_accessors_of(const TValue *method, const TValue *key) {
  int is_fit = ttisCclosure(method) && clCvalue(method)->rank == ACCESSOR_RANK && ttisshrstring(key);
  return is_fit ? pvalue(&clCvalue(method)->upvalue[0]) : NULL;
}

/* Returns whether there is a value to store. */
static int hotbrick_store(lua_State *L, const struct hotbrick_value *value, StkId result) {
  const TValue *item;
  switch (value->kind) {
  case IS_NIL:
    setnilvalue(s2v(result));
    return 1;
  case IS_BOOLEAN:
    settt_(s2v(result), value->as.integer ? LUA_VTRUE : LUA_VFALSE);
    return 1;
  case IS_INTEGER:
    setivalue(s2v(result), value->as.integer);
    return 1;
  case IS_TEXT:
    /* No garbage is collected here, so a loop must not make a new string each time. Short ones are made once. */
    if (value->size > LUAI_MAXSHORTLEN) return 0;
    setsvalue2s(L, result, luaS_newlstr(L, value->as.address, value->size));
    return 1;
  case IS_TABLE:
    sethvalue2s(L, result, (Table *)value->as.address);
    return 1;
  case IS_ITEM:
    item = luaH_getint(value->as.address, value->size);
    if (!isempty(item)) setobj2s(L, result, item);
    return !isempty(item);
  default:
    return 0;
  }
}

static inline int hotbrick_read(lua_State *L, const struct hotbrick_accessors *own, lua_Integer object,
                                const TValue *key, StkId result) {
  struct hotbrick_value value;
  value.kind = IS_OTHER;
  own->get(own->context, object, getstr(tsvalue(key)), &value);
  if (l_unlikely(value.kind != IS_NUMBER)) return hotbrick_store(L, &value, result);
  setfltvalue(s2v(result), value.as.number);
  return 1;
}

/* All objects have one metatable, so the first that is used leaves its accessors in `of_objects` for all. */
static inline const struct hotbrick_accessors *hotbrick_learn(lua_State *L, const TValue *method, const TValue *t,
                                                              const TValue *key) {
  const struct hotbrick_accessors *own = hotbrick_accessors_of(method, key);
  if (own != NULL && hotbrick_number_of(t) != 0) G(L)->of_objects = own;
  return own;
}

/* Only a global table is read directly here, since `hotbrick_get` has tried an object already. */
static inline void hotbrick_call_index(lua_State *L, const TValue *method, const TValue *t, const TValue *key,
                                       StkId result) {
  const struct hotbrick_accessors *own = hotbrick_learn(L, method, t, key);
  if (own == NULL || !ttistable(t) || !hotbrick_read(L, own, 0, key, result)) luaT_callTMres(L, method, t, key, result);
}

l_sinline void hotbrick_get(lua_State *L, const TValue *t, TValue *key, StkId result, const TValue *slot) {
  lua_Integer object = hotbrick_number_of(t);
  const struct hotbrick_accessors *own = G(L)->of_objects;
  if (object == 0 || own == NULL || !ttisshrstring(key) || !hotbrick_read(L, own, object, key, result)) {
    luaV_finishget(L, t, key, result, slot);
  }
}

l_sinline void hotbrick_set(lua_State *L, const TValue *t, TValue *key, TValue *value, const TValue *slot) {
  lua_Integer object = hotbrick_number_of(t);
  const struct hotbrick_accessors *own = G(L)->of_objects;
  if (object == 0 || own == NULL || !ttisshrstring(key) || !ttisnumber(value) ||
      !own->set(own->context, object, getstr(tsvalue(key)), nvalue(value))) {
    luaV_finishset(L, t, key, value, slot);
  }
}

#define luaT_callTMres hotbrick_call_index
#define luaT_callTM(L, method, t, key, value) (hotbrick_learn(L, method, t, key), luaT_callTM(L, method, t, key, value))

/*
 * These two functions are defined in the file that calls them. Their first argument, which is `L` in a call and
 * `lua_State *L` in the definition, picks one of the macros below.
 */
/* clang-format off */
#define luaV_finishget(state, ...) HOTBRICK_GET_##state, __VA_ARGS__)
#define HOTBRICK_GET_lua_State (luaV_finishget)(lua_State
#define HOTBRICK_GET_L hotbrick_get(L
#define luaV_finishset(state, ...) HOTBRICK_SET_##state, __VA_ARGS__)
#define HOTBRICK_SET_lua_State (luaV_finishset)(lua_State
#define HOTBRICK_SET_L hotbrick_set(L
/* clang-format on */

#endif
