/* Lets the engine look at arguments and small tables in place. `src/values.rs` explains these. */
enum { IS_OTHER, IS_NIL, IS_BOOLEAN, IS_INTEGER, IS_NUMBER, IS_TEXT, IS_TABLE, IS_OBJECT, IS_ITEM };

struct hotbrick_value {
  int kind;
  unsigned int hash;
  ptrdiff_t size;
  union {
    lua_Number number;
    lua_Integer integer;
    void *address;
  } as;
};

/* Returns 0 for a value that is no handle of an object. */
static inline lua_Integer hotbrick_number_of(const TValue *object) {
  int has_one = ttisfulluserdata(object) && uvalue(object)->nuvalue > 0 && ttisinteger(&uvalue(object)->uv[0].uv);
  return has_one ? ivalue(&uvalue(object)->uv[0].uv) : 0;
}

#if defined(lapi_c)

static inline void hotbrick_view_text(TString *text, struct hotbrick_value *view) {
  view->kind = IS_TEXT;
  view->hash = text->hash;
  view->size = tsslen(text);
  view->as.address = getstr(text);
}

static inline void hotbrick_view(const TValue *value, struct hotbrick_value *view) {
  if (ttisfloat(value)) {
    view->kind = IS_NUMBER;
    view->as.number = fltvalue(value);
  } else if (ttisinteger(value)) {
    view->kind = IS_INTEGER;
    view->as.integer = ivalue(value);
  } else if (ttisstring(value)) {
    hotbrick_view_text(tsvalue(value), view);
  } else if (ttisboolean(value)) {
    view->kind = IS_BOOLEAN;
    view->as.integer = ttistrue(value);
  } else if (ttistable(value)) {
    view->kind = IS_TABLE;
    view->as.address = hvalue(value);
  } else {
    view->as.integer = hotbrick_number_of(value);
    view->kind = view->as.integer != 0 ? IS_OBJECT : ttisnil(value) ? IS_NIL : IS_OTHER;
  }
}

void hotbrick_view_argument(lua_State *L, int number, struct hotbrick_value *view) {
  hotbrick_view(hotbrick_argument(L, number), view);
}

int hotbrick_view_entries(const Table *t, struct hotbrick_value *views, int room) {
  int index, count = 0, nodes = allocsizenode(t);
  if (luaH_realasize(t) > 0 || 2 * (size_t)nodes > (size_t)room) return -1;
  for (index = 0; index < nodes; index++) {
    const Node *node = gnode(t, index);
    if (isempty(gval(node))) continue;
    if (!keyisshrstr(node)) return -1;
    hotbrick_view_text(keystrval(node), &views[count++]);
    hotbrick_view(gval(node), &views[count++]);
  }
  return count;
}

int hotbrick_view_items(const Table *t, struct hotbrick_value *views, int room) {
  unsigned int index, length = luaH_realasize(t);
  int count = 0;
  if (!isdummy(t) || length > cast_uint(room)) return -1;
  for (index = 0; index < length; index++) {
    if (isempty(&t->array[index])) continue;
    if (cast_uint(count) < index) return -1;
    hotbrick_view(&t->array[index], &views[count++]);
  }
  return count;
}

#endif
