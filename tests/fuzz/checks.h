#ifndef KMSNAKE_TESTS_FUZZ_CHECKS_H
#define KMSNAKE_TESTS_FUZZ_CHECKS_H

#include <stdint.h>

#include "kmsnake/store/state.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever a parser accepts can be saved, loads again, and is then saved as the same bytes. */
void check_survives_saving(const struct state *state);

#endif
