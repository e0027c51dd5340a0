#include <criterion/criterion.h>
#include <stdlib.h>

#include "kmsnake/platform/systemd.h"
#include "support/scratch.h"

Test(first_start, is_remembered_only_by_a_runtime_directory, .init = scratch_enter,
     .fini = scratch_leave)
{
	unsetenv("RUNTIME_DIRECTORY");
	cr_assert(first_start(1) == 1 && first_start(2) == 2);
	setenv("RUNTIME_DIRECTORY", "missing", 1);
	cr_assert(first_start(3) == 3 && first_start(4) == 4);
	setenv("RUNTIME_DIRECTORY", ".:other", 1);
	cr_assert(first_start(5000000000) == 5000000000 && first_start(6000000000) == 5000000000);
}
