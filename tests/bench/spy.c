/* Preloaded into the game. It counts page flips in the file $SPY_FILE, and while that file says
 * so, stops the process at the first flip after a key press, so that this frame can be looked at.
 */

#include <dlfcn.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

#include "microseconds.h"

static struct {
	long long flips;
	long long stop_after_press;
	long long press_to_flip; /* microseconds, from the kernel's time of the event */
} * shared;

static long long pressed_at;
static __typeof__(drmModePageFlip) *real_flip;
static __typeof__(libevdev_next_event) *real_next_event;

__attribute__((constructor)) static void start(void)
{
	const char *path = getenv("SPY_FILE");
	shared = mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED,
		      path ? open(path, O_RDWR) : -1, 0);
	if (shared == MAP_FAILED)
		abort();
	real_flip = dlsym(RTLD_NEXT, "drmModePageFlip");
	real_next_event = dlsym(RTLD_NEXT, "libevdev_next_event");
}

int libevdev_next_event(struct libevdev *dev, unsigned int flags, struct input_event *ev)
{
	int status = real_next_event(dev, flags, ev);
	if (status >= 0 && ev->type == EV_KEY && ev->value == 1 && shared->stop_after_press)
		pressed_at = ev->input_event_sec * 1000000LL + ev->input_event_usec;
	return status;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
	int result = real_flip(fd, crtc_id, fb_id, flags, user_data);
	shared->flips++;
	if (pressed_at) {
		shared->press_to_flip = microseconds() - pressed_at;
		pressed_at = 0;
		raise(SIGSTOP);
	}
	return result;
}
