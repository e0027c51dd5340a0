/* The kernel's console lights every connected output that it can, and a CRTC goes on showing its
 * framebuffer until it is given another. So the outputs that the game does not use would keep the
 * text of the boot. This file gives each of them a black framebuffer, and holds its card open to
 * keep it there. */

#include "spare_outputs.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "objects.h"

/* Master belongs to an open file, which a duplicate shares and a second open() does not. O_RDWR is
 * needed to map a buffer for writing, and O_NONBLOCK keeps a read of flip events from waiting. */
int spare_outputs_open_card(const struct spare_outputs *spares, const char *path)
{
	for (int i = 0; spares && i < spares->count; i++)
		if (strcmp(spares->all[i].path, path) == 0)
			return fcntl(spares->all[i].fd, F_DUPFD_CLOEXEC, 0);
	return open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
}

static bool is_blanked(const struct spare_outputs *spares, const char *path, uint32_t crtc_id)
{
	for (int i = 0; i < spares->count; i++)
		if (spares->all[i].crtc_id == crtc_id && strcmp(spares->all[i].path, path) == 0)
			return true;
	return false;
}

/* In the mode that it has, so that nothing flickers. */
static bool show_black(struct spare_output *spare, drmModeCrtc *crtc, enum pixel_format format)
{
	if (buffer_init(&spare->buffer, spare->fd, kms_mode_size(&crtc->mode), format) < 0)
		return false;
	buffer_leave_black(&spare->buffer);
	if (drmModeSetCrtc(spare->fd, crtc->crtc_id, spare->buffer.framebuffer_id, 0, 0,
			   &spare->connector_id, 1, &crtc->mode) == 0)
		return true;
	buffer_finish(&spare->buffer, spare->fd);
	return false;
}

static void blank_output(struct spare_outputs *spares, const char *path, int fd,
			 uint32_t connector_id, drmModeCrtc *crtc)
{
	struct spare_output *spare = &spares->all[spares->count];
	spare->fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
	if (spare->fd < 0)
		return;
	snprintf(spare->path, sizeof(spare->path), "%s", path);
	spare->connector_id = connector_id;
	spare->crtc_id = crtc->crtc_id;
	spares->count++;
	/* With no memory for a picture, off is still better than the console. A mode set with no
	 * framebuffer, connector or mode turns the CRTC off. */
	if (!show_black(spare, crtc, PIXEL_XRGB8888) && !show_black(spare, crtc, PIXEL_RGB565))
		drmModeSetCrtc(fd, crtc->crtc_id, 0, 0, 0, NULL, 0, NULL);
}

static void blank_card(struct spare_outputs *spares, const char *path, int fd,
		       uint32_t spared_crtc_id)
{
	drmModeRes *resources = drmModeGetResources(fd);
	for (int i = 0; resources && i < resources->count_connectors; i++) {
		drmModeConnector *connector =
			drmModeGetConnectorCurrent(fd, resources->connectors[i]);
		drmModeCrtc *crtc = connector ? output_lit_crtc(fd, connector) : NULL;
		if (crtc && crtc->crtc_id != spared_crtc_id &&
		    spares->count < COUNT_OF(spares->all) &&
		    !is_blanked(spares, path, crtc->crtc_id))
			blank_output(spares, path, fd, connector->connector_id, crtc);
		drmModeFreeCrtc(crtc);
		drmModeFreeConnector(connector);
	}
	drmModeFreeResources(resources);
}

static void release_output(struct spare_outputs *spares, int index)
{
	struct spare_output *spare = &spares->all[index];
	buffer_finish(&spare->buffer, spare->fd);
	close(spare->fd);
	*spare = spares->all[--spares->count];
	spares->all[spares->count] = (struct spare_output){0};
}

void spare_outputs_update(struct spare_outputs *spares, const struct kms_search_result *game,
			  const char *directory)
{
	/* A card that has been removed fails every ioctl. */
	for (int i = spares->count - 1; i >= 0; i--)
		if (!drmIsKMS(spares->all[i].fd))
			release_output(spares, i);

	char pattern[KMS_PATH_SIZE];
	snprintf(pattern, sizeof(pattern), "%s/card*", directory);
	glob_t cards = {0};
	glob(pattern, 0, NULL, &cards);
	for (size_t i = 0; i < cards.gl_pathc; i++) {
		const char *path = cards.gl_pathv[i];
		if (strcmp(path, game->card.path) == 0) {
			blank_card(spares, path, game->card.fd, game->output.crtc_id);
			continue;
		}
		int fd = spare_outputs_open_card(spares, path);
		if (fd < 0)
			continue;
		/* What another program shows on a card of its own is its business. */
		if (drmIsMaster(fd))
			blank_card(spares, path, fd, 0);
		close(fd);
	}
	globfree(&cards);
}

void spare_outputs_finish(struct spare_outputs *spares)
{
	while (spares->count > 0)
		release_output(spares, spares->count - 1);
}

void spare_outputs_drop_master(const struct spare_outputs *spares)
{
	for (int i = 0; i < spares->count; i++)
		drmDropMaster(spares->all[i].fd);
}

void spare_outputs_set_power(const struct spare_outputs *spares, bool on)
{
	for (int i = 0; i < spares->count; i++)
		output_set_power(spares->all[i].fd, spares->all[i].connector_id, on);
}
