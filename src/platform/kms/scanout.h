#ifndef KMSNAKE_PLATFORM_KMS_SCANOUT_H
#define KMSNAKE_PLATFORM_KMS_SCANOUT_H

/* One output in one mode, and the way frames get to it. */

#include "buffer.h"
#include "kmsnake/platform/kms_search.h"

enum scanout_method {
	SCANOUT_FLIP,   /* two buffers, swapped between two scans: no tearing */
	SCANOUT_UPLOAD, /* one buffer, which the kernel sends on when told what changed */
	SCANOUT_DIRECT, /* one buffer, painted while it is scanned: the last resort */
};

struct scanout {
	int fd;
	const struct kms_output *output;
	drmModeModeInfo mode;
	enum scanout_method method;
	bool has_vblank;
	bool lit;          /* the mode is set */
	bool flip_pending; /* both buffers are the kernel's */
	int64_t flipped_at;
	int newest; /* the buffer that is on screen, or on its way there */
	struct buffer buffers[2];
};

/* Makes the buffers; the first frame sets the mode. On failure it leaves nothing to finish. */
int scanout_init(struct scanout *scanout, int fd, const struct kms_output *output,
		 const drmModeModeInfo *mode, enum pixel_format format, bool may_flip);
void scanout_finish(struct scanout *scanout);

/* Not while a flip is pending. Returns 1 for a frame, 0 if none was needed, or a negative errno. */
int scanout_present(struct scanout *scanout, struct painter *painter, const struct scene *scene);

/* Takes note of a flip that has completed. Never blocks. */
void scanout_read_events(struct scanout *scanout);

/* upload.c: sends the damage of the buffer on screen. An SPI panel's driver blocks until the pixels
 * have gone out; a USB or virtual one may only queue them. */
int upload_damage(const struct scanout *scanout, const struct damage *damage);

#endif
