/* The least that a program can do to show a picture: open the card, fill one dumb buffer, set the
 * mode. It is linked with the game's libraries, and is the baseline for start-up and memory. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drmMode.h>

static void check(int holds, const char *what)
{
	if (holds)
		return;
	perror(what);
	exit(EXIT_FAILURE);
}

int main(void)
{
	int fd = open("/dev/dri/card0", O_RDWR);
	drmModeRes *card = drmModeGetResources(fd);
	check(card && card->count_connectors > 0, "card0");
	drmModeConnector *connector = drmModeGetConnector(fd, card->connectors[0]);
	check(connector && connector->count_modes > 0, "connector");
	drmModeModeInfo *mode = &connector->modes[0];

	uint32_t handle, pitch, framebuffer;
	uint64_t size, offset;
	check(!drmModeCreateDumbBuffer(fd, mode->hdisplay, mode->vdisplay, 32, 0, &handle, &pitch,
				       &size),
	      "buffer");
	check(!drmModeAddFB(fd, mode->hdisplay, mode->vdisplay, 24, 32, pitch, handle,
			    &framebuffer),
	      "framebuffer");
	check(!drmModeMapDumbBuffer(fd, handle, &offset), "offset");
	void *pixels = mmap(NULL, (size_t)size, PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
	check(pixels != MAP_FAILED, "mmap");
	memset(pixels, 0x80, (size_t)size);
	check(!drmModeSetCrtc(fd, card->crtcs[0], framebuffer, 0, 0, &connector->connector_id, 1,
			      mode),
	      "mode");
	fputs("first frame: floor\n", stderr);
	return pause();
}
