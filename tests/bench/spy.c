/* Preloaded into the game. It counts page flips in the file $SPY_FILE, and while that file says
 * so, stops the process at the first flip after a key press, so that this frame can be looked at.
 */

#include <dlfcn.h>
#include <fcntl.h>
#include <libinput.h>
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
static __typeof__(libinput_event_keyboard_get_key_state) *real_key_state;

__attribute__((constructor)) static void start(void)
{
	const char *path = getenv("SPY_FILE");
	shared = mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED,
		      path ? open(path, O_RDWR) : -1, 0);
	if (shared == MAP_FAILED)
		abort();
	real_flip = dlsym(RTLD_NEXT, "drmModePageFlip");
	real_key_state = dlsym(RTLD_NEXT, "libinput_event_keyboard_get_key_state");
}

enum libinput_key_state libinput_event_keyboard_get_key_state(struct libinput_event_keyboard *event)
{
	enum libinput_key_state state = real_key_state(event);
	if (state == LIBINPUT_KEY_STATE_PRESSED && shared->stop_after_press)
		pressed_at = (long long)libinput_event_keyboard_get_time_usec(event);
	return state;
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
