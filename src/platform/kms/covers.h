#ifndef KMSNAKE_PLATFORM_KMS_COVERS_H
#define KMSNAKE_PLATFORM_KMS_COVERS_H

/* A black picture on every other output that is lit, which would else show the public the boot's
 * text or a login prompt. Turning them off would be simpler, but a television then says so. */

#include "buffer.h"
#include "kmsnake/platform/kms_search.h"

struct cover {
	char path[KMS_PATH_SIZE];
	int fd; /* its own duplicate, which keeps us master of that card */
	uint32_t connector_id, crtc_id;
	struct buffer buffer;
};

struct covers {
	int count;
	struct cover all[OUTPUTS_MAX - 1];
};

/* Once the game's own mode is set, and after each search. Covers that are up stay as they are. */
void covers_update(struct covers *covers, const struct kms_search_result *game, const char *folder);

/* When the last descriptor of a card closes, the kernel brings its console back. */
void covers_finish(struct covers *covers);

void covers_drop_master(const struct covers *covers);
void covers_set_power(const struct covers *covers, bool on);

/* As open(), but for a card that is covered it duplicates that descriptor, since a second one
 * would not be master. `covers` may be NULL. */
int covers_open_card(const struct covers *covers, const char *path);

#endif
