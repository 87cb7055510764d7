/*
 * A page has no signals, so its interpreter polls the time limit as it jumps, loops and calls. Lua's own count hook
 * would stop at every instruction, which takes about as long as the instruction does.
 */
#if defined(lvm_c) && defined(__EMSCRIPTEN__)

#include "ldebug.h"
#include "ldo.h"
#include "lopcodes.h"

/* WebAssembly has no jump to a computed address, and a `switch` is quicker than what stands in for one. */
#define LUA_USE_JUMPTABLE 0

/* This is in the engine's `sandbox/watchdog.rs`. Like a signal's handler, it may set a hook. */
void hotbrick_poll(void);

enum { STEPS_PER_POLL = 64 };

static inline void hotbrick_step(void) {
  static unsigned int steps = 0;
  if (++steps % STEPS_PER_POLL == 0) hotbrick_poll();
}

#undef GETARG_sJ
#define GETARG_sJ(i) (hotbrick_step(), getarg(i, POS_sJ, SIZE_sJ) - OFFSET_sJ)
#undef GETARG_Bx
#define GETARG_Bx(i) (hotbrick_step(), getarg(i, POS_Bx, SIZE_Bx))
#undef ci_func
#define ci_func(ci) (hotbrick_step(), clLvalue(s2v((ci)->func.p)))
#define luaD_precall(L, function, results) (hotbrick_step(), luaD_precall(L, function, results))

#endif
