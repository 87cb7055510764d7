/*
 * Lets the interpreter read and write an object's numbers by calling the engine directly, without the frame of a
 * metamethod. Whatever the engine declines goes to the metamethod as usual.
 */
#if defined(lvm_c)

#include "ltm.h"

/* `Accessors` in `src/lib.rs` explains these. */
enum { ACCESSOR_RANK = -2 };
enum { DECLINED, GAVE_NUMBER, GAVE_INTEGER, GAVE_BOOLEAN };

struct hotbrick_accessors {
  int (*get)(const void *context, lua_Integer object, const char *name, lua_Number *number, lua_Integer *integer);
  int (*set)(const void *context, lua_Integer object, const char *name, lua_Number number);
  const void *context;
};

/* Returns NULL unless the metamethod has accessors, and is given a numbered object and a name. */
static inline const struct hotbrick_accessors *hotbrick_accessors_of(const TValue *method, const TValue *object,
                                                                     const TValue *key) {
  int is_fit = ttisCclosure(method) && clCvalue(method)->rank == ACCESSOR_RANK && ttisshrstring(key) &&
               ttisfulluserdata(object) && uvalue(object)->nuvalue > 0 && ttisinteger(&uvalue(object)->uv[0].uv);
  return is_fit ? pvalue(&clCvalue(method)->upvalue[0]) : NULL;
}

static inline void hotbrick_get(lua_State *L, const TValue *method, const TValue *object, const TValue *key,
                                StkId result) {
  const struct hotbrick_accessors *own = hotbrick_accessors_of(method, object, key);
  lua_Number number = 0;
  lua_Integer integer = 0;
  int gave = DECLINED;
  if (own != NULL)
    gave = own->get(own->context, ivalue(&uvalue(object)->uv[0].uv), getstr(tsvalue(key)), &number, &integer);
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
  const struct hotbrick_accessors *own = ttisnumber(value) ? hotbrick_accessors_of(method, object, key) : NULL;
  if (own == NULL || !own->set(own->context, ivalue(&uvalue(object)->uv[0].uv), getstr(tsvalue(key)), nvalue(value))) {
    luaT_callTM(L, method, object, key, value);
  }
}

#define luaT_callTMres hotbrick_get
#define luaT_callTM hotbrick_set

#endif
