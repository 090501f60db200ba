#include "calls.h"

const struct calls old_calls = CALLS;

int old_try_calls(const struct calls *c) { return try_calls(c); }
