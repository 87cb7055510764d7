/* Spares the interpreter a call for each field that it looks up, and for each step of `ipairs`. No result changes. */
#if defined(lvm_c)

#include "ldo.h"
#include "ltm.h"

static inline const TValue *hotbrick_field(Table *t, const TString *name) {
  static const TValue absent = {ABSTKEYCONSTANT};
  const Node *node = gnode(t, lmod(name->hash, sizenode(t)));
  while (!keyisshrstr(node) || keystrval(node) != name) {
    if (gnext(node) == 0) return &absent;
    node += gnext(node);
  }
  return gval(node);
}

static inline const TValue *hotbrick_entry(Table *t, const TValue *key) {
  return ttisshrstring(key) ? hotbrick_field(t, tsvalue(key)) : luaH_get(t, key);
}

/* Lua's own function notes that a metamethod is absent. */
static inline const TValue *hotbrick_table_metamethod(Table *metatable, TMS event, TString *name) {
  const TValue *method = hotbrick_field(metatable, name);
  return isempty(method) ? luaT_gettm(metatable, event, name) : method;
}

static inline const TValue *hotbrick_metamethod(lua_State *L, const TValue *object, TMS event) {
  if (!ttisfulluserdata(object) || uvalue(object)->metatable == NULL) return luaT_gettmbyobj(L, object, event);
  return hotbrick_field(uvalue(object)->metatable, G(L)->tmname[event]);
}

/* The interpreter calls `luaD_call` only for the iterator of a `for`, with its two arguments. */
static inline void hotbrick_iterate(lua_State *L, StkId function, int results) {
  const TValue *list = s2v(function + 1), *index = s2v(function + 2);
  if (ttislcf(s2v(function)) && fvalue(s2v(function)) == hotbrick_ipairs_step && ttistable(list) &&
      ttisinteger(index) && l_castS2U(ivalue(index)) < hvalue(list)->alimit && results <= 2) {
    const TValue *item = &hvalue(list)->array[ivalue(index)];
    if (!isempty(item)) {
      setivalue(s2v(function), ivalue(index) + 1);
      setobj2s(L, function + 1, item);
      L->top.p = function + results;
      return;
    }
  }
  luaD_call(L, function, results);
}

#define luaH_getshortstr hotbrick_field
#define luaH_get hotbrick_entry
#define luaT_gettm hotbrick_table_metamethod
#define luaT_gettmbyobj hotbrick_metamethod
#define luaD_call hotbrick_iterate

#endif
