#include "covers.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "objects.h"

int covers_open_card(const struct covers *covers, const char *path)
{
	for (int i = 0; covers && i < covers->count; i++)
		if (strcmp(covers->all[i].path, path) == 0)
			return fcntl(covers->all[i].fd, F_DUPFD_CLOEXEC, 0);
	return open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
}

static bool is_covered(const struct covers *covers, const char *path, uint32_t crtc_id)
{
	for (int i = 0; i < covers->count; i++)
		if (covers->all[i].crtc_id == crtc_id && strcmp(covers->all[i].path, path) == 0)
			return true;
	return false;
}

/* In the mode that it has, so that nothing flickers. */
static bool show_black(struct cover *cover, drmModeCrtc *crtc, enum pixel_format format)
{
	if (buffer_init(&cover->buffer, cover->fd, kms_mode_size(&crtc->mode), format) < 0)
		return false;
	buffer_leave_black(&cover->buffer);
	if (drmModeSetCrtc(cover->fd, crtc->crtc_id, cover->buffer.framebuffer_id, 0, 0,
			   &cover->connector_id, 1, &crtc->mode) == 0)
		return true;
	buffer_finish(&cover->buffer, cover->fd);
	return false;
}

static void add_cover(struct covers *covers, const char *path, int fd, uint32_t connector_id,
		      drmModeCrtc *crtc)
{
	struct cover *cover = &covers->all[covers->count];
	cover->fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
	if (cover->fd < 0)
		return;
	snprintf(cover->path, sizeof(cover->path), "%s", path);
	cover->connector_id = connector_id;
	cover->crtc_id = crtc->crtc_id;
	covers->count++;
	/* With no memory for a picture, off is still better than the console. */
	if (!show_black(cover, crtc, PIXEL_XRGB8888) && !show_black(cover, crtc, PIXEL_RGB565))
		drmModeSetCrtc(fd, crtc->crtc_id, 0, 0, 0, NULL, 0, NULL);
}

static void cover_card(struct covers *covers, const char *path, int fd, uint32_t spared_crtc_id)
{
	drmModeRes *resources = drmModeGetResources(fd);
	for (int i = 0; resources && i < resources->count_connectors; i++) {
		drmModeConnector *connector =
			drmModeGetConnectorCurrent(fd, resources->connectors[i]);
		drmModeCrtc *crtc = connector ? output_lit_crtc(fd, connector) : NULL;
		if (crtc && crtc->crtc_id != spared_crtc_id &&
		    covers->count < COUNT_OF(covers->all) &&
		    !is_covered(covers, path, crtc->crtc_id))
			add_cover(covers, path, fd, connector->connector_id, crtc);
		drmModeFreeCrtc(crtc);
		drmModeFreeConnector(connector);
	}
	drmModeFreeResources(resources);
}

static void remove_cover(struct covers *covers, int index)
{
	struct cover *cover = &covers->all[index];
	buffer_finish(&cover->buffer, cover->fd);
	close(cover->fd);
	*cover = covers->all[--covers->count];
	covers->all[covers->count] = (struct cover){0};
}

void covers_update(struct covers *covers, const struct kms_search_result *game, const char *folder)
{
	for (int i = covers->count - 1; i >= 0; i--)
		if (!drmIsKMS(covers->all[i].fd))
			remove_cover(covers, i);

	char pattern[KMS_PATH_SIZE];
	snprintf(pattern, sizeof(pattern), "%s/card*", folder);
	glob_t cards = {0};
	glob(pattern, 0, NULL, &cards);
	for (size_t i = 0; i < cards.gl_pathc; i++) {
		const char *path = cards.gl_pathv[i];
		if (strcmp(path, game->card.path) == 0) {
			cover_card(covers, path, game->card.fd, game->output.crtc_id);
			continue;
		}
		int fd = covers_open_card(covers, path);
		if (fd < 0)
			continue;
		/* What another program shows on a card of its own is its business. */
		if (drmIsMaster(fd))
			cover_card(covers, path, fd, 0);
		close(fd);
	}
	globfree(&cards);
}

void covers_finish(struct covers *covers)
{
	while (covers->count > 0)
		remove_cover(covers, covers->count - 1);
}

void covers_drop_master(const struct covers *covers)
{
	for (int i = 0; i < covers->count; i++)
		drmDropMaster(covers->all[i].fd);
}

void covers_set_power(const struct covers *covers, bool on)
{
	for (int i = 0; i < covers->count; i++)
		output_set_power(covers->all[i].fd, covers->all[i].connector_id, on);
}
