/* Takes and restores snapshots of tables and locals. `src/lib.rs` explains `snapshot` and `restore`. */
#if defined(lapi_c)

struct hotbrick_walk {
  /* `copies` holds true for a table that is still waiting. `seen` has the functions and the locals. */
  Table *waiting, *sealed, *earlier, *copies, *seen, *locals;
  lua_Integer in_waiting, in_locals, tables, values, new_tables, new_values;
};

static void hotbrick_append(lua_State *L, Table *list, lua_Integer *count, TValue *value) {
  luaH_setint(L, list, ++*count, value);
  luaC_barrierback(L, obj2gco(list), value);
}

static void hotbrick_note(lua_State *L, Table *set, const TValue *key) {
  TValue truth;
  setbtvalue(&truth);
  hotbrick_put(L, set, key, &truth);
}

static inline void hotbrick_reach(lua_State *L, struct hotbrick_walk *walk, TValue *value) {
  Table *set = ttistable(value) ? walk->copies : ttisLclosure(value) ? walk->seen : NULL;
  if (set == NULL || !isempty(luaH_get(set, value)) || !isempty(luaH_get(walk->sealed, value))) return;
  hotbrick_note(L, set, value);
  hotbrick_append(L, walk->waiting, &walk->in_waiting, value);
}

static void hotbrick_set_metatable(lua_State *L, Table *t, Table *metatable) {
  t->metatable = metatable;
  if (metatable != NULL) luaC_objbarrier(L, t, metatable);
}

/* Returns the number of the table's entries. */
static lua_Integer hotbrick_reach_contents(lua_State *L, struct hotbrick_walk *walk, Table *t) {
  unsigned int index, length = luaH_realasize(t), nodes = allocsizenode(t);
  lua_Integer size = 0;
  TValue key;
  for (index = 0; index < length; index++) {
    size += !isempty(&t->array[index]);
    hotbrick_reach(L, walk, &t->array[index]);
  }
  for (index = 0; index < nodes; index++) {
    if (isempty(gval(gnode(t, index)))) continue;
    size++;
    getnodekey(L, &key, gnode(t, index));
    hotbrick_reach(L, walk, gval(gnode(t, index)));
    hotbrick_reach(L, walk, &key);
  }
  if (t->metatable != NULL) {
    sethvalue(L, &key, t->metatable);
    hotbrick_reach(L, walk, &key);
  }
  return size;
}

static void hotbrick_save_table(lua_State *L, struct hotbrick_walk *walk, const TValue *item) {
  Table *t = hvalue(item);
  lua_Integer size = hotbrick_reach_contents(L, walk, t);
  const TValue *earlier = luaH_get(walk->earlier, item);
  if (ttistable(earlier) && hvalue(earlier)->metatable == t->metatable && hotbrick_is_copy(hvalue(earlier), t)) {
    setobj2s(L, L->top.p, earlier);
    L->top.p++;
  } else {
    hotbrick_set_metatable(L, hotbrick_push_copy(L, t, size), t->metatable);
    walk->new_tables++;
    walk->new_values += size;
  }
  hotbrick_put(L, walk->copies, item, s2v(L->top.p - 1));
  L->top.p--;
  walk->tables++;
  walk->values += size;
}

static void hotbrick_save_locals(lua_State *L, struct hotbrick_walk *walk, TValue *item) {
  int index;
  for (index = 0; index < clLvalue(item)->nupvalues; index++) {
    UpVal *local = clLvalue(item)->upvals[index];
    TValue other;
    setpvalue(&other, local);
    if (!isempty(luaH_get(walk->seen, &other))) continue;
    hotbrick_note(L, walk->seen, &other);
    setivalue(&other, index);
    hotbrick_append(L, walk->locals, &walk->in_locals, item);
    hotbrick_append(L, walk->locals, &walk->in_locals, &other);
    hotbrick_append(L, walk->locals, &walk->in_locals, local->v.p);
    hotbrick_reach(L, walk, local->v.p);
  }
}

static void hotbrick_push_integer(lua_State *L, lua_Integer number) { setivalue(s2v(L->top.p++), number); }

int hotbrick_snapshot(lua_State *L) {
  struct hotbrick_walk walk = {0};
  const Table *roots = hotbrick_table_argument(L, 1);
  unsigned int index, room;
  walk.sealed = hotbrick_table_argument(L, 2);
  walk.earlier = hotbrick_table_argument(L, 3);
  walk.waiting = hotbrick_push_table(L);
  walk.seen = hotbrick_push_table(L);
  walk.copies = hotbrick_push_table(L);
  walk.locals = hotbrick_push_table(L);
  /* Growing the tables step by step would take longer than filling them. */
  room = cast_uint(ivalue(hotbrick_argument(L, 4)));
  luaH_resize(L, walk.copies, 0, room);
  luaH_resize(L, walk.seen, 0, room);
  luaH_resize(L, walk.locals, room, 0);
  for (index = 0; index < luaH_realasize(roots); index++)
    hotbrick_reach(L, &walk, &roots->array[index]);
  while (walk.in_waiting > 0) {
    TValue item;
    setobj(L, &item, luaH_getint(walk.waiting, walk.in_waiting--));
    if (ttistable(&item)) {
      hotbrick_save_table(L, &walk, &item);
    } else {
      hotbrick_save_locals(L, &walk, &item);
    }
  }
  hotbrick_push_integer(L, walk.in_locals);
  hotbrick_push_integer(L, walk.tables);
  hotbrick_push_integer(L, walk.values);
  hotbrick_push_integer(L, walk.new_tables);
  hotbrick_push_integer(L, walk.new_values);
  return 7;
}

int hotbrick_restore(lua_State *L) {
  Table *copies = hotbrick_table_argument(L, 1), *locals = hotbrick_table_argument(L, 2);
  lua_Integer at, in_locals = ivalue(hotbrick_argument(L, 3));
  for (at = 0; at < allocsizenode(copies); at++) {
    const Node *node = gnode(copies, at);
    if (isempty(gval(node))) continue;
    hotbrick_overwrite(L, gco2t(gckey(node)), hvalue(gval(node)));
    hotbrick_set_metatable(L, gco2t(gckey(node)), hvalue(gval(node))->metatable);
  }
  for (at = 1; at < in_locals; at += 3) {
    UpVal *local = clLvalue(luaH_getint(locals, at))->upvals[ivalue(luaH_getint(locals, at + 1))];
    const TValue *value = luaH_getint(locals, at + 2);
    if (isempty(value)) {
      setnilvalue(local->v.p);
    } else {
      setobj(L, local->v.p, value);
      luaC_barrier(L, local, value);
    }
  }
  return 0;
}

#endif
