#include "kmsnake/platform/advice.h"

#include <string.h>

void advice_give(struct advice *advice, const struct diagnosis *diagnosis)
{
	if (!diagnosis) {
		advice->told[0] = '\0';
	} else if (strcmp(diagnosis->cause, advice->told) != 0) {
		log_diagnosis(diagnosis);
		memcpy(advice->told, diagnosis->cause, sizeof(advice->told));
	}
}
