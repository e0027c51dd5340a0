#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/state_search.h"
#include "support/state_text.h"

#define BLOCK_SIZE ((size_t)1024)

static char partition[8 * BLOCK_SIZE];
static struct state found;

static size_t put_copy(size_t block, const char *lines)
{
	char *copy = partition + block * BLOCK_SIZE;
	return state_text_seal(copy, (size_t)snprintf(copy, BLOCK_SIZE, "%s", lines));
}

/* A state is known by its credits. */
static int search(size_t size)
{
	return state_search(&found, partition, size, &devices_evdev_names)
		       ? found.records.wallet.credits
		       : -1;
}

Test(state_search, takes_the_highest_number_that_is_whole_wherever_it_lies)
{
	put_copy(1, "format = 2\ncredits = 1\nsave_number = 9\nbooks.switched_on_ms = 99\n");
	put_copy(3, "format = 2\ncredits = 2\nsave_number = 10\n");
	put_copy(5, "format = 2\ncredits = 3\nsave_number = 8\n");
	cr_assert_eq(search(sizeof partition), 2);
	partition[3 * BLOCK_SIZE + strlen("format = 2\ncredits = ")] = '7';
	cr_assert_eq(search(sizeof partition), 1);
}

Test(state_search, a_copy_with_no_number_ranks_lowest_and_by_its_time_among_its_kind)
{
	put_copy(0, "format = 2\ncredits = 1\nbooks.switched_on_ms = 5\n");
	put_copy(1, "format = 1\ncredits = 2\nbooks.switched_on_ms = 7\n");
	put_copy(2, "format = 2\ncredits = 3\nbooks.switched_on_ms = 6\n");
	cr_assert_eq(search(sizeof partition), 2);
	put_copy(3, "format = 2\ncredits = 4\nsave_number = 1\n");
	cr_assert_eq(search(sizeof partition), 4);
}

Test(state_search, a_torn_copy_does_not_hide_the_whole_one_after_it)
{
	snprintf(partition, BLOCK_SIZE, "format = 2\ncredits = 1\nsave_nu");
	size_t size = BLOCK_SIZE + put_copy(1, "format = 2\ncredits = 2\n");
	cr_assert_eq(search(size), 2);
	cr_assert_eq(search(size - 2), -1);
}

Test(state_search, a_new_cards_blank_state_is_nothing_to_rescue)
{
	put_copy(0, "format = 2\n");
	cr_assert_eq(search(sizeof partition), -1);
}
