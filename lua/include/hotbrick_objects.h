/* Adds fields to Lua's objects. Each macro turns the declaration of one field into that of several. */
#if defined(lobject_h) || defined(lstate_h)
#error "Lua has declared its objects already, so they would lack Hotbrick's fields."
#endif

/*
 * `rank` orders tables, functions and userdata as keys. It is the order of creation, unless the engine sets it.
 * `declared` is the length of a table's constructor. `first` is 1 more than the index of the node that holds its first
 * key, or 0 while that is unknown. `of_objects` is explained in `hotbrick_fields.h`.
 */
/* clang-format off */
#define gclist gclist; lua_Integer rank
#define lastfree lastfree; unsigned int declared, first
#include "lobject.h"
#undef gclist
#undef lastfree

#define ud_warn ud_warn; lua_Integer objects_made; const struct hotbrick_accessors *of_objects
#include "lstate.h"
#undef ud_warn
/* clang-format on */

#include "lgc.h"

/* Lua asks for the seed before it makes the first table. */
#define luai_makeseed(L) (G(L)->objects_made = 0, G(L)->of_objects = NULL, point2uint(L))

/* Returns NULL for an object that has no rank. */
static inline lua_Integer *hotbrick_rank_of(GCObject *o) {
  switch (o->tt) {
  case LUA_VTABLE:
    return &gco2t(o)->rank;
  case LUA_VLCL:
    return &gco2lcl(o)->rank;
  case LUA_VCCL:
    return &gco2ccl(o)->rank;
  case LUA_VUSERDATA:
    return gco2u(o)->nuvalue > 0 ? &gco2u(o)->rank : NULL;
  default:
    return NULL;
  }
}

#if defined(ltable_c) || defined(lfunc_c)
static inline GCObject *hotbrick_new_object(lua_State *L, int tag, size_t size) {
  GCObject *o = luaC_newobj(L, tag, size);
  lua_Integer *rank = hotbrick_rank_of(o);
  if (rank != NULL) *rank = ++G(L)->objects_made;
  if (tag == LUA_VTABLE) gco2t(o)->declared = gco2t(o)->first = 0;
  return o;
}
#define luaC_newobj hotbrick_new_object
#endif

#if defined(lapi_c)
#include "lstring.h"
static inline Udata *hotbrick_new_userdata(lua_State *L, size_t size, int values) {
  Udata *u = luaS_newudata(L, size, values);
  if (values > 0) u->rank = ++G(L)->objects_made;
  return u;
}
#define luaS_newudata hotbrick_new_userdata
#endif

/*
 * What a weak table holds depends on when garbage is collected, which no rewind can repeat. So the collector reads
 * `__mode` only in a metatable that the engine has given a negative rank.
 */
#if defined(lgc_c)
static inline const TValue *hotbrick_metafield(global_State *g, Table *metatable, TMS event) {
  return event == TM_MODE && metatable != NULL && metatable->rank >= 0 ? NULL : gfasttm(g, metatable, event);
}
#undef gfasttm
#define gfasttm hotbrick_metafield
#endif
