#ifndef KMSNAKE_PLATFORM_KMS_SPARE_OUTPUTS_H
#define KMSNAKE_PLATFORM_KMS_SPARE_OUTPUTS_H

/* A black picture on every other output that is lit, which would else show the public the boot's
 * text or a login prompt. Turning them off would be simpler, but a television then says so. */

#include "buffer.h"
#include "kmsnake/platform/kms_search.h"

struct spare_output {
	char path[KMS_PATH_SIZE];
	int fd; /* its own duplicate, which keeps us master of that card */
	uint32_t connector_id, crtc_id;
	struct buffer buffer;
};

struct spare_outputs {
	int count;
	struct spare_output all[OUTPUTS_MAX - 1];
};

/* Once the game's own mode is set, and after each search. Outputs that are black stay so. */
void spare_outputs_update(struct spare_outputs *spares, const struct kms_search_result *game,
			  const char *directory);

/* When the last descriptor of a card closes, the kernel brings its console back. */
void spare_outputs_finish(struct spare_outputs *spares);

void spare_outputs_drop_master(const struct spare_outputs *spares);
void spare_outputs_set_power(const struct spare_outputs *spares, bool on);

/* As open(), but for a card that has a spare output it duplicates that descriptor, since a second
 * one would not be master. `spares` may be NULL. */
int spare_outputs_open_card(const struct spare_outputs *spares, const char *path);

#endif
