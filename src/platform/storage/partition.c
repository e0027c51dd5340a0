#include "partition.h"

#include <stdlib.h>
#include <string.h>

#include "diagnosis.h"

static bool partition_is(const char *condition)
{
	const char *value = getenv("KMSNAKE_DISK");
	return value && strcmp(value, condition) == 0;
}

struct diagnosis partition_check(void)
{
	if (partition_is("missing"))
		return diagnosis_make(STORAGE_NO_PARTITION,
				      "the data partition is missing, or cannot be used");
	return DIAGNOSIS_NONE;
}

struct diagnosis partition_explain(struct diagnosis loading)
{
	if (loading.status == STORAGE_FINE && partition_is("repaired"))
		return diagnosis_make(STORAGE_REPAIRED,
				      "the data partition was damaged, and has been repaired");
	if (loading.status == STORAGE_DAMAGED && partition_is("lost"))
		return diagnosis_make(STORAGE_LOST,
				      "the data partition was damaged, and the state is lost");
	return loading;
}
