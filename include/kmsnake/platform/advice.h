#ifndef KMSNAKE_PLATFORM_ADVICE_H
#define KMSNAKE_PLATFORM_ADVICE_H

/* A display that is waited for is diagnosed again and again. The log hears of each fault once. */

#include "kmsnake/platform/log.h"

struct advice {
	char told[DIAGNOSIS_TEXT_SIZE]; /* the cause that was logged last */
};

/* NULL says that the fault is over, so its return would be news. */
void advice_give(struct advice *advice, const struct diagnosis *diagnosis);

#endif
