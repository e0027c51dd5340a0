#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/checks.h"
#include "kmsnake/platform/devices.h"
#include "support/state_text.h"

static void load(const char *bytes, size_t size)
{
	static struct state state;
	if (state_parse(&state, bytes, size, &devices_evdev_names) != STATE_WHOLE)
		return;
	const struct records *records = &state.records;
	assert(records->wallet.credits >= 0 && records->wallet.credits <= CREDITS_MAX);
	for (const struct score_table *table = records->tables;
	     table < records->tables + RULES_COUNT; table++) {
		assert(table->count <= SCORES_MAX);
		for (int place = 1; place < table->count; place++)
			assert(table->entries[place].points <= table->entries[place - 1].points);
	}
	check_survives_saving(&state);
}

/* No fuzzer guesses a checksum, so each input is also tried with the right one. */
static void load_resealed(const uint8_t *data, size_t size)
{
	const uint8_t *mark = memmem(data, size, "\nend = ", strlen("\nend = "));
	if (mark)
		size = (size_t)(mark + 1 - data);
	char *text = malloc(size + END_MARK_SIZE);
	assert(text);
	memcpy(text, data, size);
	load(text, state_text_seal(text, size));
	free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	load((const char *)data, size);
	load_resealed(data, size);
	return 0;
}
