/* The least that a program can do to show a picture: open the card, fill one dumb buffer, set the
 * mode. It is linked with the game's libraries, and is the baseline for start-up and memory.
 * With the argument "flip" it goes on to flip 60 times a second, and paints nothing. */

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "microseconds.h"

#define FRAME_US (1000000 / 60)

static void check(int holds, const char *what)
{
	if (holds)
		return;
	perror(what);
	exit(EXIT_FAILURE);
}

static uint32_t make_framebuffer(int fd, const drmModeModeInfo *mode)
{
	uint32_t width = mode->hdisplay, height = mode->vdisplay, handle, pitch, id;
	uint64_t size, offset;
	check(!drmModeCreateDumbBuffer(fd, width, height, 32, 0, &handle, &pitch, &size), "buffer");
	check(!drmModeAddFB(fd, width, height, 24, 32, pitch, handle, &id), "framebuffer");
	check(!drmModeMapDumbBuffer(fd, handle, &offset), "offset");
	void *pixels = mmap(NULL, (size_t)size, PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
	check(pixels != MAP_FAILED, "mmap");
	memset(pixels, 0x80, (size_t)size);
	return id;
}

static void flip_for_ever(int fd, uint32_t crtc, const uint32_t framebuffers[2])
{
	for (long long due = microseconds(), back = 1;; back = !back) {
		check(!drmModePageFlip(fd, crtc, framebuffers[back], DRM_MODE_PAGE_FLIP_EVENT,
				       NULL),
		      "flip");
		due += FRAME_US;
		long long left = due - microseconds();
		poll(NULL, 0, left > 0 ? (int)(left / 1000) : 0);
		drmHandleEvent(fd, &(drmEventContext){.version = 2});
	}
}

int main(int argc, char **argv)
{
	int fd = open("/dev/dri/card0", O_RDWR);
	drmModeRes *card = drmModeGetResources(fd);
	check(card && card->count_connectors > 0, "card0");
	drmModeConnector *connector = drmModeGetConnector(fd, card->connectors[0]);
	check(connector && connector->count_modes > 0, "connector");
	drmModeModeInfo *mode = &connector->modes[0];
	uint32_t shown = make_framebuffer(fd, mode);
	check(!drmModeSetCrtc(fd, card->crtcs[0], shown, 0, 0, &connector->connector_id, 1, mode),
	      "mode");
	fputs("first frame: floor\n", stderr);
	if (argc > 1 && strcmp(argv[1], "flip") == 0)
		flip_for_ever(fd, card->crtcs[0], (uint32_t[]){shown, make_framebuffer(fd, mode)});
	return pause();
}
