/*
 * Makes a table's length and its first key depend on its contents, and not on how Lua has laid those out. The layout
 * follows from addresses and from every key that the table has ever had, so a rewind cannot restore it.
 */
#if defined(lvm_c) || defined(lapi_c)

#include "ltable.h"
#include "lvm.h"

static inline int hotbrick_has(Table *t, lua_Unsigned index) {
  return !isempty(index - 1 < t->alimit ? &t->array[index - 1] : luaH_getint(t, l_castU2S(index)));
}

/*
 * Returns a border, as Lua's manual asks. The search starts at the length of the constructor, as Lua's own does for a
 * new table, so that `#{ 1, nil, 3 }` is 3.
 */
static inline lua_Unsigned hotbrick_length(Table *t) {
  lua_Unsigned present = 0, absent = t->declared;
  if (absent == 0 || hotbrick_has(t, absent)) {
    for (present = absent++; hotbrick_has(t, absent); absent *= 2) {
      present = absent;
      if (absent > l_castS2U(LUA_MAXINTEGER) / 2) {
        if (hotbrick_has(t, LUA_MAXINTEGER)) return LUA_MAXINTEGER;
        absent = LUA_MAXINTEGER;
        break;
      }
    }
  } else if (absent > 1 && hotbrick_has(t, absent - 1)) {
    return absent - 1;
  }
  while (absent - present > 1) {
    lua_Unsigned middle = (present + absent) / 2;
    if (hotbrick_has(t, middle)) {
      present = middle;
    } else {
      absent = middle;
    }
  }
  return present;
}

/* Keys go by these classes, and within one by value or by rank. A C function without upvalues has no rank. */
enum { NUMBERS, STRINGS, FALSE_KEY, TRUE_KEY, USERDATA, TABLES_AND_FUNCTIONS, UNRANKED };

static inline int hotbrick_class_of(const TValue *key) {
  if (ttisnumber(key)) return NUMBERS;
  if (ttisstring(key)) return STRINGS;
  if (ttisboolean(key)) return ttisfalse(key) ? FALSE_KEY : TRUE_KEY;
  if (!iscollectable(key) || hotbrick_rank_of(gcvalue(key)) == NULL) return UNRANKED;
  return ttisfulluserdata(key) ? USERDATA : TABLES_AND_FUNCTIONS;
}

static inline int hotbrick_comes_before(lua_State *L, const TValue *a, const TValue *b) {
  int of_a = hotbrick_class_of(a), of_b = hotbrick_class_of(b);
  if (of_a != of_b) return of_a < of_b;
  if (of_a <= STRINGS) return luaV_lessthan(L, a, b);
  if (of_a != USERDATA && of_a != TABLES_AND_FUNCTIONS) return 0;
  return *hotbrick_rank_of(gcvalue(a)) < *hotbrick_rank_of(gcvalue(b));
}

/* Reads the first key of the hash part, unless that is unknown or has been cleared. */
static inline int hotbrick_known_first(lua_State *L, Table *t, TValue *key) {
  if (t->first == 0 || isempty(gval(gnode(t, t->first - 1)))) return 0;
  getnodekey(L, key, gnode(t, t->first - 1));
  return 1;
}

/* Adds a key, and keeps `first` right, so that a script may ask after each one whether the table is empty. */
static inline void hotbrick_add(lua_State *L, Table *t, const TValue *key, const TValue *slot, TValue *value) {
  TValue first;
  int is_known = hotbrick_known_first(L, t, &first) && !ttisnumber(key) && !ttisnumber(&first);
  t->first = 0;
  luaH_finishset(L, t, key, slot, value);
  if (is_known) {
    const TValue *now = !ttisnil(value) && hotbrick_comes_before(L, key, &first) ? key : &first;
    t->first = cast_uint(nodefromval(luaH_get(t, now)) - t->node) + 1;
  }
}

#if defined(lapi_c)
/* The function `first_key` of `src/lib.rs`. */
int hotbrick_first_key(lua_State *L) {
  TValue *result = s2v(L->top.p++), key;
  const TValue *table = s2v(L->ci->func.p + 1);
  Table *t;
  unsigned int index;
  setnilvalue(result);
  if (!ttistable(table)) return 1;
  t = hvalue(table);
  if (hotbrick_known_first(L, t, result)) return 1;
  t->first = 0;
  for (index = 0; index < luaH_realasize(t) && ttisnil(result); index++) {
    if (!isempty(&t->array[index])) setivalue(result, index + 1);
  }
  for (index = 0; index < cast_uint(sizenode(t)); index++) {
    if (isempty(gval(gnode(t, index)))) continue;
    getnodekey(L, &key, gnode(t, index));
    if (ttisnil(result) || hotbrick_comes_before(L, &key, result)) {
      setobj(L, result, &key);
      t->first = index + 1;
    }
  }
  return 1;
}

/* The function `rank` of `src/lib.rs`. */
int hotbrick_rank(lua_State *L) {
  TValue *result = s2v(L->top.p++);
  const TValue *value = s2v(L->ci->func.p + 1);
  const lua_Integer *rank;
  setnilvalue(result);
  rank = iscollectable(value) ? hotbrick_rank_of(gcvalue(value)) : NULL;
  if (rank != NULL) setivalue(result, *rank);
  return 1;
}

/* Sets the rank of the value on top of the stack, if it has one. */
void hotbrick_set_rank(lua_State *L, lua_Integer to) {
  const TValue *value = s2v(L->top.p - 1);
  lua_Integer *rank = iscollectable(value) ? hotbrick_rank_of(gcvalue(value)) : NULL;
  if (rank != NULL) *rank = to;
}
#endif

/* These are all the calls by which a table's keys change, outside `ltable.c`. Only a new table is resized. */
#define luaH_getn hotbrick_length
#define luaH_finishset hotbrick_add
#define luaH_set(L, t, key, value) ((t)->first = 0, luaH_set(L, t, key, value))
#define luaH_setint(L, t, key, value) ((t)->first = 0, luaH_setint(L, t, key, value))
#define luaH_resize(L, t, length, others) (luaH_resize(L, t, length, others), (t)->declared = (length))
#define luaH_resizearray(L, t, length) (luaH_resizearray(L, t, length), (t)->declared = (length))

#endif
