#ifndef KMSNAKE_PLATFORM_KMS_BUFFER_H
#define KMSNAKE_PLATFORM_KMS_BUFFER_H

/* A dumb buffer: memory that the display can scan out, and the scene that is painted in it. */

#include "kmsnake/gfx/painter.h"

struct buffer {
	uint32_t handle, framebuffer_id; /* 0 for none */
	struct surface surface;
	size_t size;
	bool painted;
	struct scene held;
};

/* On failure it leaves nothing to finish. */
int buffer_init(struct buffer *buffer, int fd, struct point size, enum pixel_format format);

/* Finishing the buffer on screen blanks the output, or turns it off. */
void buffer_finish(struct buffer *buffer, int fd);

/* For good: the mapping goes, so that its pages do not count as ours. */
void buffer_leave_black(struct buffer *buffer);

void buffer_damage(const struct buffer *buffer, const struct painter *painter,
		   const struct scene *scene, struct damage *damage);
void buffer_paint(struct buffer *buffer, struct painter *painter, const struct scene *scene,
		  const struct damage *damage);

#endif
