/* Copies and scans whole tables for snapshots, by their memory and not key by key. `src/lib.rs` has each function. */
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

int hotbrick_assign(lua_State *L) {
  hotbrick_overwrite(L, hotbrick_table_argument(L, 1), hotbrick_table_argument(L, 2));
  return 0;
}

static void hotbrick_put(lua_State *L, Table *t, const TValue *key, TValue *value) {
  luaH_set(L, t, key, value);
  invalidateTMcache(t);
  luaC_barrierback(L, obj2gco(t), value);
}

int hotbrick_shallow(lua_State *L) {
  Table *from = hotbrick_table_argument(L, 1), *copy = luaH_new(L);
  unsigned int index, length = luaH_realasize(from), nodes = allocsizenode(from);
  lua_Integer size = 0;
  TValue key;
  sethvalue2s(L, L->top.p++, copy);
  for (index = 0; index < length; index++)
    size += !isempty(&from->array[index]);
  for (index = 0; index < nodes; index++)
    size += !isempty(gval(gnode(from, index)));
  if (length + nodes <= 2 * size + 4) {
    hotbrick_overwrite(L, copy, from);
  } else {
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
  }
  setivalue(s2v(L->top.p++), size);
  luaC_checkGC(L);
  return 2;
}

static inline lua_Integer hotbrick_queue(lua_State *L, TValue *value, lua_Integer count) {
  TValue other;
  if (!ttistable(value) && !ttisfunction(value)) return count;
  if (!isempty(luaH_get(hotbrick_table_argument(L, 2), value))) return count;
  if (!isempty(luaH_get(hotbrick_table_argument(L, 3), value))) return count;
  setbtvalue(&other);
  hotbrick_put(L, hotbrick_table_argument(L, 2), value, &other);
  setivalue(&other, count + 1);
  hotbrick_put(L, hotbrick_table_argument(L, 4), &other, value);
  return count + 1;
}

int hotbrick_queue_contents(lua_State *L) {
  Table *t = hotbrick_table_argument(L, 1);
  lua_Integer count = ivalue(hotbrick_argument(L, 5));
  unsigned int index, length = luaH_realasize(t), nodes = allocsizenode(t);
  TValue key;
  for (index = 0; index < length; index++)
    count = hotbrick_queue(L, &t->array[index], count);
  for (index = 0; index < nodes; index++) {
    if (isempty(gval(gnode(t, index)))) continue;
    getnodekey(L, &key, gnode(t, index));
    count = hotbrick_queue(L, &key, hotbrick_queue(L, gval(gnode(t, index)), count));
  }
  if (t->metatable != NULL) {
    sethvalue(L, &key, t->metatable);
    count = hotbrick_queue(L, &key, count);
  }
  setivalue(s2v(L->top.p++), count);
  return 1;
}

#endif
