/*
 * Every file of Lua includes this through `lua.h`, after the C library's headers. It replaces what depends on the
 * system, on the locale, on addresses or on a table's past. Each of Lua's files defines a macro such as `lvm_c`, so a
 * replacement can apply to a function's callers and not to its definition.
 */
#ifndef hotbrick_h
#define hotbrick_h

#include <ctype.h>
#include <math.h>
#include <string.h>

/* The last digit of C's `pow` differs between systems. This one is in `src/lib.rs`. */
double hotbrick_pow(double base, double exponent);
#undef pow
#define pow hotbrick_pow

/* Opening a window sets the process's locale, which scripts must not notice. */
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#undef strcoll
#define strcoll strcmp

/* Scripts join integers to texts in every tick, and `snprintf` takes longer than all the rest of that. */
static inline int hotbrick_spell(char *text, lua_Integer number) {
  lua_Unsigned rest = number < 0 ? 0u - (lua_Unsigned)number : (lua_Unsigned)number, above;
  int length = number < 0 ? 2 : 1, at;
  for (above = rest / 10; above > 0; above /= 10)
    length++;
  text[0] = '-';
  for (at = length - 1; at >= (number < 0); at--, rest /= 10)
    text[at] = (char)('0' + rest % 10);
  text[length] = '\0';
  return length;
}
#undef lua_integer2str
#define lua_integer2str(text, room, number) hotbrick_spell(text, number)

static inline int hotbrick_is_between(int c, int low, int high) { return c >= low && c <= high; }
static inline int hotbrick_tolower(int c) { return hotbrick_is_between(c, 'A', 'Z') ? c - 'A' + 'a' : c; }
static inline int hotbrick_toupper(int c) { return hotbrick_is_between(c, 'a', 'z') ? c - 'a' + 'A' : c; }
static inline int hotbrick_isalpha(int c) { return hotbrick_is_between(hotbrick_tolower(c), 'a', 'z'); }
static inline int hotbrick_isalnum(int c) { return hotbrick_isalpha(c) || hotbrick_is_between(c, '0', '9'); }
static inline int hotbrick_iscntrl(int c) { return hotbrick_is_between(c, 0, 31) || c == 127; }

/* The other classes are only in Lua's pattern matcher, which scripts do not get. */
#undef tolower
#undef toupper
#undef isalpha
#undef isalnum
#undef iscntrl
#define tolower hotbrick_tolower
#define toupper hotbrick_toupper
#define isalpha hotbrick_isalpha
#define isalnum hotbrick_isalnum
#define iscntrl hotbrick_iscntrl

/* `src/lib.rs` has the `luaL_traceback` that others call. It adds the failing function's locals to this one's text. */
#if defined(lauxlib_c)
#define luaL_traceback hotbrick_plain_traceback
#endif

/* `hotbrick_lookups.h` knows the iterator of `ipairs` by this. */
extern const lua_CFunction hotbrick_ipairs_step;
#if defined(lbaselib_c)
static int ipairsaux(lua_State *L);
const lua_CFunction hotbrick_ipairs_step = ipairsaux;
#endif

/* The two files that include `llimits.h` before `lua.h` use no objects. */
#if defined(LUA_CORE) && !defined(llimits_h)
#include "hotbrick_objects.h"
#include "hotbrick_tables.h"
#include "hotbrick_copies.h"
#include "hotbrick_snapshots.h"
#include "hotbrick_values.h"
#include "hotbrick_lookups.h"
#include "hotbrick_fields.h"
#include "hotbrick_polling.h"
#endif

#endif
