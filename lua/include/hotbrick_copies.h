/* Copies and compares whole tables, by their memory and not key by key. */
#if defined(lapi_c)

static inline const TValue *hotbrick_argument(lua_State *L, int number) { return s2v(L->ci->func.p + number); }

static inline Table *hotbrick_table_argument(lua_State *L, int number) { return hvalue(hotbrick_argument(L, number)); }

/* The parentheses around `luaH_resize` avoid the macro of that name, which would change `declared`. */
static void hotbrick_overwrite(lua_State *L, Table *to, const Table *from) {
  unsigned int index, length = luaH_realasize(from), nodes = allocsizenode(from);
  if (luaH_realasize(to) != length || cast_uint(allocsizenode(to)) != nodes) {
    for (index = 0; index < luaH_realasize(to); index++)
      setempty(&to->array[index]);
    for (index = 0; index < cast_uint(allocsizenode(to)); index++)
      setempty(gval(gnode(to, index)));
    (luaH_resize)(L, to, length, nodes);
  }
  if (length > 0) memcpy(to->array, from->array, length * sizeof(TValue));
  if (nodes > 0) {
    /* Nodes link to each other by offsets, which hold in the copy. */
    memcpy(to->node, from->node, nodes * sizeof(Node));
    to->lastfree = to->node + (from->lastfree - from->node);
  }
  to->first = from->first;
  invalidateTMcache(to);
  if (isblack(to)) luaC_barrierback_(L, obj2gco(to));
}

static void hotbrick_put(lua_State *L, Table *t, const TValue *key, TValue *value) {
  luaH_set(L, t, key, value);
  invalidateTMcache(t);
  luaC_barrierback(L, obj2gco(t), value);
}

/* Returns false for some tables that have the same entries, too. */
static int hotbrick_is_copy(const Table *copy, const Table *of) {
  unsigned int length = luaH_realasize(of), nodes = allocsizenode(of);
  return luaH_realasize(copy) == length && cast_uint(allocsizenode(copy)) == nodes &&
         (length == 0 || memcmp(copy->array, of->array, length * sizeof(TValue)) == 0) &&
         (nodes == 0 || memcmp(copy->node, of->node, nodes * sizeof(Node)) == 0);
}

static lua_Integer hotbrick_count(const Table *t) {
  unsigned int index, length = luaH_realasize(t), nodes = allocsizenode(t);
  lua_Integer size = 0;
  for (index = 0; index < length; index++)
    size += !isempty(&t->array[index]);
  for (index = 0; index < nodes; index++)
    size += !isempty(gval(gnode(t, index)));
  return size;
}

static Table *hotbrick_push_table(lua_State *L) {
  Table *t = luaH_new(L);
  sethvalue2s(L, L->top.p, t);
  L->top.p++;
  return t;
}

/* Pushes a copy of a table that has `size` entries, without its metatable. */
static Table *hotbrick_push_copy(lua_State *L, const Table *from, lua_Integer size) {
  Table *copy = hotbrick_push_table(L);
  unsigned int index, length = luaH_realasize(from), nodes = allocsizenode(from);
  TValue key;
  if (length + nodes <= 2 * size + 4) {
    hotbrick_overwrite(L, copy, from);
    return copy;
  }
  /* A table keeps the room of what it once held, which each snapshot would hold again. */
  for (index = 0; index < length; index++) {
    setivalue(&key, index + 1);
    if (!isempty(&from->array[index])) hotbrick_put(L, copy, &key, &from->array[index]);
  }
  for (index = 0; index < nodes; index++) {
    if (isempty(gval(gnode(from, index)))) continue;
    getnodekey(L, &key, gnode(from, index));
    hotbrick_put(L, copy, &key, gval(gnode(from, index)));
  }
  return copy;
}

/* The function `shallow` of `src/lib.rs`. */
int hotbrick_shallow(lua_State *L) {
  const Table *from = hotbrick_table_argument(L, 1);
  hotbrick_push_copy(L, from, hotbrick_count(from));
  luaC_checkGC(L);
  return 1;
}

#endif
